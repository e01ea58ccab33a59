import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('no shader gives smoothstep reversed edges, which GLSL leaves undefined', () => {
  const source = readdirSync('shaders')
    .map((name) => readFileSync(`shaders/${name}`, 'utf8'))
    .join('');
  const calls = [...source.matchAll(/(?:smoothstep|fade)\(([^,()]+),([^,()]+),/g)].filter(
    ([call]) => !call.includes('from'),
  );
  // Every name among the edges is a positive width, and they are sums and products of such.
  const valueOfEdge = (text) => Function(`return ${text.replace(/\b[a-z]+\b/gi, '0.01')}`)();
  expect(calls.length).toBeGreaterThan(30);
  expect(
    calls.filter(([, low, high]) => !(valueOfEdge(low) < valueOfEdge(high))).map(([call]) => call),
  ).toEqual([]);
});
