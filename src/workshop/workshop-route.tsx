import { SearchX } from 'lucide';
import type { JSX } from 'preact';
import { MECHANICS } from '../game/mechanics';
import { quote } from '../game/refusal';
import { levelIntro, levelName } from '../page/level-words';
import { puzzleName } from '../page/puzzle-words';
import type { Route, ScreenProps } from '../page/router';
import { Awaited } from '../page/widgets/awaited';
import { Button } from '../page/widgets/button';
import { Notice } from '../page/widgets/notice';
import { LIMITS } from '../replay/formats/level-file';
import { unpackLevelCode } from '../replay/formats/level-link';
import { REFUSE_FILE } from '../replay/formats/refusals';
import { partVersions, shelf, shelved } from '../storage/shelf';
import { loadLooks } from '../view/looks';
import { type Bench, benchFor } from './bench';
import { blankDraft, blankPuzzle, type Draft, draftOf, readDraft } from './draft/draft';
import { readShelved, revisionOf } from './draft/history';
import { EditorScreen } from './editor/editor-screen';
import { t } from './messages/levels';
import { ShelfScreen } from './shelf/shelf-screen';

/** The word is the same in each of the game's languages. */
const REMIX = ' remix';

/** `source` is a number on the Boardwalk, "puzzle-" and a puzzle's number, or a level's code. */
async function remixOf(source: string): Promise<Draft> {
  let draft: Draft;
  if (/^\d{1,4}$/.test(source)) {
    const { BOARDWALK } = await import('../replay/formats/boardwalk');
    const level = BOARDWALK[Number(source) - 1];
    if (!level) throw REFUSE_FILE.noSuchLevel({ level: quote(source), count: BOARDWALK.length });
    const intro = levelIntro(level);
    draft = draftOf({
      ...level,
      name: levelName(level),
      ...(intro.length <= LIMITS.intro && { intro }),
    });
  } else if (/^puzzle-\d{1,4}$/.test(source)) {
    const { puzzleNumbered } = await import('../replay/formats/puzzle-number');
    draft = draftOf(puzzleNumbered(source.slice('puzzle-'.length)).level);
  } else draft = readDraft(unpackLevelCode(source));
  if (draft.puzzle) draft = { ...draft, name: puzzleName(draft.name) };
  const fits = !draft.name.endsWith(REMIX) && draft.name.length + REMIX.length <= LIMITS.name;
  return fits ? { ...draft, name: draft.name + REMIX } : draft;
}

/** A level that is not on the shelf yet starts from what its address says, so a reload adds nothing. */
async function findBench(id: string, query: Route['query']): Promise<Bench | null> {
  partVersions();
  const stored = shelved(id);
  if (stored) return benchFor(id, () => readShelved(stored));
  if (shelf.get(id) || !/^[a-z\d]+$/.test(id)) return null;
  const source = query.get('remix');
  const blank = query.get('new') === 'puzzle' ? blankPuzzle : blankDraft;
  const first = source ? await remixOf(source) : query.has('new') ? blank() : null;
  return first && benchFor(id, () => revisionOf(first));
}

export default function WorkshopRoute({ route: { path, query }, stage }: ScreenProps): JSX.Element {
  const [, id] = path;
  async function load(): Promise<Bench | null> {
    await loadLooks(MECHANICS);
    return id ? findBench(id, query) : null;
  }
  return (
    <Awaited load={load} refusal={t.cannotEdit()}>
      {(bench) =>
        bench ? (
          <EditorScreen bench={bench} stage={stage} />
        ) : id ? (
          <Notice
            icon={SearchX}
            title={t.missing()}
            actions={<Button look="main" label={t.yours()} href="#/workshop" />}
          >
            {t.missingAbout()}
          </Notice>
        ) : (
          <ShelfScreen />
        )
      }
    </Awaited>
  );
}
