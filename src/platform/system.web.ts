// The web host runs in the user's own browser.
export const IS_MAC = navigator.userAgent.includes('Mac');
