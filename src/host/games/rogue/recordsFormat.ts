import type { RecordsFormat } from '../../saves/records/records';

export const RECORDS: RecordsFormat = { game: 'runs', resultsKept: 40 };
