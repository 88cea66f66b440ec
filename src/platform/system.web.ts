// The web host runs in the user's own browser.
export const IS_MAC = navigator.userAgent.includes('Mac');
/** Whatever a web host sees running, runs on another machine. */
export const IS_WINDOWS = false;
