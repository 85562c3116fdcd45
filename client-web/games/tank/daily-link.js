// The address that leads to today's puzzle, whichever day it is opened on.
import { ROOT } from '../../net/addresses.js';

export const DAILY_LINK = new URL('#daily', ROOT);
