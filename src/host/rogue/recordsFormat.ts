import type { RecordsFormat } from '../saves/records';

export const RECORDS: RecordsFormat = { game: 'runs', resultsKept: 40 };
