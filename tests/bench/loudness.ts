// Loudness as ITU-R BS.1770 defines it, of 16-bit stereo samples.

/** The standard's two filters, worked out for any sample rate: a shelf for the head, and a high pass. */
function weighting(rate) {
  function stage(hertz, q, numerator) {
    const k = Math.tan((Math.PI * hertz) / rate);
    const a0 = 1 + k / q + k * k;
    return { b: numerator(k, q, a0), a: [(2 * (k * k - 1)) / a0, (1 - k / q + k * k) / a0] };
  }
  const high = 10 ** (4 / 20);
  const middle = Math.sqrt(high);
  const shelf = (k, q, a0) =>
    [high + (middle * k) / q + k * k, 2 * (k * k - high), high - (middle * k) / q + k * k].map(
      (term) => term / a0,
    );
  return [stage(1681.97, Math.SQRT1_2, shelf), stage(38.135, 0.5003, () => [1, -2, 1])];
}

function filter(signal, { b: [b0, b1, b2], a: [a1, a2] }) {
  let first = 0;
  let second = 0;
  for (let index = 0; index < signal.length; index++) {
    const input = signal[index];
    signal[index] = b0 * input + first;
    first = b1 * input - a1 * signal[index] + second;
    second = b2 * input - a2 * signal[index];
  }
}

const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const lufs = (power) => -0.691 + 10 * Math.log10(power);

/** In LUFS: of the whole, and of its loudest 400 ms. */
export function loudnessOf(samples, rate) {
  const hop = rate / 10;
  const powers = new Array(Math.floor(samples.length / 2 / hop)).fill(0);
  for (const channel of [0, 1]) {
    const signal = new Float64Array(powers.length * hop);
    for (let index = 0; index < signal.length; index++) {
      signal[index] = samples[2 * index + channel] / 32_768;
    }
    for (const stage of weighting(rate)) filter(signal, stage);
    for (let index = 0; index < signal.length; index++) {
      powers[Math.floor(index / hop)] += signal[index] ** 2 / hop;
    }
  }
  const blocks = powers.slice(3).map((_, index) => mean(powers.slice(index, index + 4)));
  const audible = blocks.filter((power) => lufs(power) > -70);
  const gate = mean(audible) / 10;
  return {
    whole: lufs(mean(audible.filter((power) => power > gate))),
    loudest: lufs(Math.max(...blocks)),
  };
}
