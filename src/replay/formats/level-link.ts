import { strToU8 } from 'fflate';
import { type Level, rulesOf } from '../../game/level';
import { versionOf } from '../../game/ruleset';
import { writeLevel } from './level-file';
import { packCode, unpackCode } from './link';

/** The first version that has links to levels. */
const FIRST_VERSION = 2;

/** Text that deflating may refer to, which saves about a third. Links depend on it, so it can never change. */
const DICTIONARY = [
  'ing and with from that your them before every first down only under between through ',
  'Match Clear Bring Break the taffies cherries syrup brittle fudge fuse belt pipe ',
  '"fuses":,"striped":,"wrapped":,"rainbows":,"red":,"orange":,"yellow":,"green":,"blue":,"purple":',
  '"machines":[{"column":"c","makes":"@9","every":4,"atOnce":1},{"column":"',
  '"cherries":{"more":1,"atOnce":1,"columns":"},"gulls":true,"pipes":["],"belts":["',
  '{"name":"Untitled level","intro":".","kinds":5,"moveLimit":20,"stars":[1000,00,00],',
  '"goals":{"score":000,"syrup":"all","brittle":"all"},"layout":["_ _ ~ ~ = = & & 1 1 2 2 ',
  '. . . . . . . . .",". . . . . . . . ."]}',
].join('');

export function makeLevelCode(level: Level): string {
  const file = writeLevel({ ...level, number: null });
  const layout = file.layout.map((row) => row.replace(/ +/g, ' '));
  const version = versionOf({ rules: rulesOf(level), level, board: level.layout });
  const json = strToU8(JSON.stringify({ ...file, layout }));
  return packCode(json, Math.max(FIRST_VERSION, version), strToU8(DICTIONARY));
}

export const makeLevelLink = (level: Level): string => `#/level/${makeLevelCode(level)}`;

/** The level file in a code, as parsed JSON. */
export const unpackLevelCode = (code: string): unknown => unpackCode(code, strToU8(DICTIONARY));
