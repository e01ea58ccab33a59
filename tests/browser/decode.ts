// These run in the page, on a file's bytes in base 64, so that no test needs a program of its own to read them.

/** `frames` has a small copy of a few frames, evenly spaced. */
export async function decodeVideo(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const video = Object.assign(document.createElement('video'), { muted: true });
  const happens = (name) =>
    new Promise((resolve, reject) => {
      video.addEventListener(name, resolve, { once: true });
      video.onerror = () => reject(new Error(video.error.message));
    });
  video.src = URL.createObjectURL(new Blob([bytes]));
  await happens('loadeddata');
  const pen = new OffscreenCanvas(90, 90).getContext('2d', { willReadFrequently: true });
  const frames = [];
  for (let sample = 0.5; sample < 8; sample++) {
    video.currentTime = (video.duration * sample) / 8;
    await happens('seeked');
    pen.drawImage(video, 0, 0, 90, 90);
    frames.push([...pen.getImageData(0, 0, 90, 90).data]);
  }
  const sound = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes.buffer);
  const samples = sound.getChannelData(0);
  return {
    seconds: video.duration,
    size: [video.videoWidth, video.videoHeight],
    frames,
    sound: {
      seconds: sound.duration,
      peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
      begins: samples.findIndex((sample) => Math.abs(sample) > 0.005) / sound.sampleRate,
    },
  };
}

export async function decodeGif(base64) {
  const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const decoder = new ImageDecoder({ data, type: 'image/gif' });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const count = decoder.tracks.selectedTrack.frameCount;
  const pen = new OffscreenCanvas(90, 90).getContext('2d', { willReadFrequently: true });
  const found = { seconds: 0, size: null, frames: [], count };
  for (let frameIndex = 0; frameIndex < count; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    found.seconds += image.duration / 1e6;
    found.size = [image.displayWidth, image.displayHeight];
    if (frameIndex % Math.ceil(count / 8) === 0) {
      pen.drawImage(image, 0, 0, 90, 90);
      found.frames.push([...pen.getImageData(0, 0, 90, 90).data]);
    }
    image.close();
  }
  return found;
}
