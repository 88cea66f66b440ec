import type { RecordsFormat } from '../../saves/records/records';

export const RECORDS: RecordsFormat = { game: 'records', resultsKept: 200 };
