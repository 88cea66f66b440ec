import * as v from 'valibot';
import { PageData } from '../../src/protocol/common';

export const page = v.parse(PageData, JSON.parse(document.body.dataset.page ?? '{}'));
