export const IS_MAC = process.platform === 'darwin';
export const IS_WINDOWS = process.platform === 'win32';
