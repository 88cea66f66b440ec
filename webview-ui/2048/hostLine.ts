import { type ToHost, ToPanel } from '../../src/protocol/2048';
import { HostLine } from '../common/hostLine';

export const host = new HostLine<ToHost, ToPanel>(ToPanel);
