import { gsap } from 'gsap/gsap-core';

export function pausedTimeline(): GSAPTimeline {
  // Every timeline here is moved by hand, so gsap's own ticker must not keep the page awake.
  gsap.config({ autoSleep: 0 });
  const timeline = gsap.timeline({ paused: true });
  // gsap's root timeline would hold on to this one for ever.
  gsap.globalTimeline.remove(timeline);
  gsap.ticker.sleep();
  return timeline;
}

export function seekTimeline(timeline: GSAPTimeline, time: number): void {
  // As `seek` does, but without waking the ticker or working out the timeline's length each time.
  timeline.render(time, true);
  gsap.ticker.sleep();
}
