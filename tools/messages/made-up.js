// A made-up language for tests. It is English with no plain letter left, so any that a screen still
// shows has escaped the catalogues.
import { tokensOf } from './parameters.js';

/** Greek gives dates and lists without plain letters too. */
export const MADE_UP = { tag: 'en-XA', locale: 'el' };

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçďéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ';

const accent = (text) =>
  text.replace(/<\/?\w+>|[a-z]/gi, (it) => (it.length > 1 ? it : ACCENTED[PLAIN.indexOf(it)]));

export const madeUp = (message) =>
  tokensOf(message)
    .filter(({ type }) => type === 'content')
    .reduce(
      (text, { ctx }) =>
        text.slice(0, ctx.offset) + accent(ctx.text) + text.slice(ctx.offset + ctx.text.length),
      message,
    );
