import type { RecordsFormat } from '../saves/records';

export const RECORDS: RecordsFormat = { game: 'records', resultsKept: 200 };
