export const IS_MAC = process.platform === 'darwin';
