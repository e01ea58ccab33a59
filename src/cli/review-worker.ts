import { parentPort, workerData } from 'node:worker_threads';
import { JOBS } from '../bot/jobs';

JOBS.review(workerData, (verdict) => parentPort?.postMessage(verdict));
