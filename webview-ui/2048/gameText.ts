import { readGameText } from '../../src/games/2048/formats/gameText';
import { inSlices } from '../../src/protocol/turns';
import { host } from './channel';

/**
 * Sends a position or a move log to the host, or rejects with what is wrong with it. It is read
 * here first, so that a slip loses no text and a huge paste never reaches the host's thread.
 */
export async function sendGameText(text: string): Promise<void> {
  await inSlices(readGameText(text));
  host.post({ type: 'text', text });
}
