// What the operator has said of the site, which the server writes into each page.

/** @param {string} which */
const meta = (which) => document.querySelector(`meta[${which}]`)?.getAttribute('content') ?? '';

export const SITE_NAME = meta('property="og:site_name"');

/** A link, or empty. */
export const CONTACT = meta('name="contact"');
