import { Refusal } from '../../game/refusal';
import { replayGameFile } from '../../replay/formats/read-file';
import type { Work } from '../../replay/playing';
import { LibraryView, listGames } from '../../storage/games/library';
import { completed, latestBy } from '../../storage/games/merge';
import { type Save, splitCardId } from '../../storage/games/save';
import type { Summary } from '../../storage/games/summary';
import { type Progress, pace } from '../../storage/slices';
import type { Studies, Study } from '../../storage/studies';
import { mayCount } from './counting';
import { sizeOfReview, studying } from './study';

/** Raise this when a study finds more, such as a new achievement, so that old games are studied again. */
const EDITION = 2;
/** Games are read, and their studies stored, this many at a time. */
const BATCH = 50;

/** A game in the library that counts. */
export type Counted = NonNullable<Study['counts']> & { readonly card: Summary };

export interface Survey {
  /** The oldest first. */
  readonly games: readonly Counted[];
  /** Storage could not be read, so there may be more. */
  readonly incomplete: boolean;
}

export const rowOfCard = ({ id }: Summary): string => splitCardId(id).row;

const stampOf = ({ size, moves, score, status, assisted }: Summary): string =>
  [EDITION, size, moves, score, status, Number(assisted)].join(' ');

const isCurrent = (card: Summary, study?: Study): boolean =>
  study?.stamp === stampOf(card) &&
  (!study.counts || study.counts.reviewSize === sizeOfReview(study.counts.reviewKey));

/** A game that two tabs have parted counts once, by the half that had no help. */
function candidatesIn(cards: readonly Summary[]): Summary[] {
  const byRow = new Map<string, Summary>();
  for (const card of cards.filter(mayCount).reverse()) {
    if (!card.assisted || byRow.get(rowOfCard(card))?.assisted !== false)
      byRow.set(rowOfCard(card), card);
  }
  return [...byRow.values()];
}

async function saveOf(view: LibraryView, { id }: Summary): Promise<Save | undefined> {
  const { row, writer } = splitCardId(id);
  const { saves } = await view.row(row);
  const latest = latestBy(saves, writer);
  return latest && completed(latest, saves);
}

/** Brings the studies up to date with the library, in slices. If it is stopped, what it has learnt is kept. */
export async function surveyGames(
  studies: Studies,
  stop?: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Survey> {
  const listing = await listGames();
  const cards = candidatesIn(listing.games);
  const received = listing.games.filter((card) => card.received);
  const due = cards.filter((card) => !isCurrent(card, studies.get(rowOfCard(card))));
  if (!listing.incomplete) await studies.keepOnly(new Set(cards.map(rowOfCard)));
  const view = await LibraryView.open();

  async function finish<Result>(work: Work<Result>): Promise<Result | undefined> {
    while (!stop?.aborted) {
      const step = work.next();
      if (step.done) return step.value;
      await pace();
    }
  }

  async function study(card: Summary, { file }: Save): Promise<Pick<Study, 'counts'> | undefined> {
    const twins = card.assisted ? received.filter(({ seed }) => seed === card.seed) : [];
    const theirs = await Promise.all(twins.map((twin) => saveOf(view, twin)));
    try {
      const record = await finish(replayGameFile(file));
      const subject = {
        row: rowOfCard(card),
        updated: card.updated,
        received: theirs.flatMap((save) => save?.file ?? []),
      };
      return record && (await finish(studying({ ...subject, record })));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The library says what is wrong with it.
      return {};
    }
  }

  for (let done = 0; done < due.length && !stop?.aborted; done += BATCH) {
    onProgress?.({ done, total: due.length });
    const batch = due.slice(done, done + BATCH);
    const saves = await Promise.all(batch.map((card) => saveOf(view, card)));
    const found = new Map<string, Study>();
    for (const [index, card] of batch.entries()) {
      const [row, save] = [rowOfCard(card), saves[index]];
      const studied = save && (await study(card, save));
      if (studied) found.set(row, { stamp: stampOf(card), counts: studied.counts });
    }
    await studies.add(found);
  }

  const games = cards.flatMap((card) => {
    const study = studies.get(rowOfCard(card));
    return study?.counts && study.stamp === stampOf(card) ? { ...study.counts, card } : [];
  });
  return { games, incomplete: listing.incomplete || view.incomplete };
}
