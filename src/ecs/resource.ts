/**
 * A value that belongs to a world and to none of its entities, such as a score. It is replaced and
 * never changed in place, so snapshots and copies of a world can share it.
 */
export interface Resource<Value = unknown> {
  readonly id: number;
  readonly name: string;
  readonly about: string;
  readonly initial: Value;
}

let defined = 0;

export const resourcesDefined = (): number => defined;

export const resource = <Value>(name: string, about: string, initial: Value): Resource<Value> => ({
  id: defined++,
  name,
  about,
  initial,
});
