import { copyText } from '../page/download';
import { showFailure, showNews } from '../page/widgets/toasts';
import { makingLink } from '../replay/formats/link';
import { linesOf, placeOf } from '../replay/lines';
import { childBy } from '../replay/record';
import { paced } from '../storage/slices';
import type { Inspection } from './inspection';

/** Copies the address of a replay that opens with the inspector at this very step. */
export async function copyStepLink(inspection: Inspection): Promise<void> {
  // A move that has only been begun must be in the link too.
  inspection.actOnGame((stepper) => stepper.keep());
  const { base, action, index, cursor } = inspection.real;
  const { line } = placeOf(linesOf(cursor.record), (action && childBy(base, action)) ?? base);
  const query = `?inspect&move=${base.ply}&step=${index}${line ? `&line=${line}` : ''}`;
  const url =
    location.origin + location.pathname + (await paced(makingLink(cursor.record))) + query;
  if (await copyText(url)) showNews('A link to this step is copied.');
  else showFailure(`The browser did not allow copying, so here it is: ${url}`);
}
