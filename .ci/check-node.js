// Stops on a Node that the build does not run on. There npm would leave out the bundler's native
// code without a word. This runs before any package is installed, so it reads the range itself.
import { readFileSync } from 'node:fs';

const range = JSON.parse(readFileSync('package.json', 'utf8')).engines.node;
const [major, minor] = process.versions.node.split('.').map(Number);

const fits = range.split('||').some((part) => {
  const [leastMajor, leastMinor] = part.match(/\d+/g).map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.includes('>=');
});

if (!fits) {
  console.error(
    `Taffy Tangle needs Node ${range}, and this is ${process.versions.node}. Please install a newer one, from https://nodejs.org, and try again.`,
  );
  process.exit(1);
}
