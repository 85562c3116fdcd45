// The check of games, on a game that has one fault at a time.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { scratchFolder } from '../support/server.mjs';

const program = process.env.GRIDHALL_CHECK ?? 'build/sanitized/check-faulty-game';
const hintsFile = join(scratchFolder(), 'check.json');

function check(fault, { hints, flags = [], game = 'hands' } = {}) {
  if (hints) writeFileSync(hintsFile, JSON.stringify(hints));
  const args = ['--patience', '1', ...(hints ? ['--hints', `hands=${hintsFile}`] : []), ...flags, game];
  return spawnSync(program, args, { env: { ...process.env, FAULT: fault }, encoding: 'utf8' });
}

function assertPasses({ status, stdout, stderr }) {
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

function assertFails({ status, stdout }, promise, evidence) {
  assert.equal(status, 1, stdout);
  assert.equal(stdout.match(/^\w+: FAILED: (.*)$/m)?.[1], promise);
  assert.match(stdout, evidence);
  return stdout;
}

const WITH_BOT = { options: [{ bot: true }] };
const SANITIZED = 'no crash, leak or undefined behaviour';
const LOST = 'the check finds its way through the game';

const FAULTS = {
  'an action reads back as it was written': {
    writes_nothing: /written as {"kind":"play"}, which cannot be read/,
    writes_next: /which reads as the second/,
    writes_first: /logged as {"kind":"play","card":"ant"}|from the log/,
  },
  'a refusal changes nothing': { refusal_counts: /GAME_REFUSED, but byte 48/, ignored_pass: /GAME_IGNORED/ },
  'a refusal says why': { mute_refusal: /`apply` has set no fault/ },
  'the replay equals the live state': { needs_events: /"passes":1[^]*"passes":0/ },
  'the same seed and actions give the same game': {
    unseeded_start: /Two starts differ/,
    unseeded_deal: /> a: {"kind":"begin"}/,
  },
  'an outcome ranks real seats': {
    fourth_seat: /ranks\[3\] is \d, in a game of 3 seats/,
    no_winner: /No seat has the rank 1/,
  },
  'a seat is waited for until the end': { waits_for_nobody: /0x0/, waits_for_fourth: /0x8/ },
  'every view, event and answer is JSON': {
    seat_view: /^ {2}b: /m,
    spectator_view: /^ {2}a spectator: /m,
    open_event: /the events: /,
  },
  'a view has the status': { stale_status: /must write the same/ },
  "an event's `to` names a seat": { to_a_number: /"to":\d}/, to_a_stranger: /"to":"d"}/ },
  'GAME_QUIET is only for running ticks': { quiet_pass: /> .: {"kind":"pass"/ },
  "the bot's action is accepted": { cheating_bot: /> c: {"kind":"play","card":"ant"}/ },
  'every function returns': { loop: /> .: {"kind":"play"/ },
  [SANITIZED]: { overflow: /> .: {"kind":"play"/, overrun: /> .: {"kind":"play"/ },
};

test('a sound game with hidden hands needs no hints, and a run depends on its seed alone', () => {
  const report = assertPasses(check(''));
  assert.match(
    report,
    /^hands: 20 rounds, 1\d finished, 0 stuck; [1-9]\d+ actions refused, \d+ accepted: 1\d\d play, [1-9]\d* pass\n$/,
  );
  assert.equal(assertPasses(check('')), report);
  assert.notEqual(assertPasses(check('', { flags: ['--seed', '100'] })), report);
  assertPasses(check('', { hints: WITH_BOT }));
});

for (const [promise, faults] of Object.entries(FAULTS)) {
  for (const [fault, evidence] of Object.entries(faults)) {
    test(`${fault} breaks "${promise}", and does so again as the report says`, () => {
      const hints = fault === 'cheating_bot' ? WITH_BOT : undefined;
      const report = assertFails(check(fault, { hints, flags: ['--seed', '40'] }), promise, evidence);
      const [, seed] = report.match(/To repeat it: make check-games GAME=hands SEED=(\d+) ROUNDS=1\n$/);
      assert.equal(check(fault, { hints, flags: ['--seed', seed, '--rounds', '1'] }).stdout, report);
    });
  }
}

test('a report lists the accepted actions that led to the failure', () => {
  const { stdout, stderr } = check('overflow');
  assert.match(
    stdout,
    /With the seed \d+ and the options {}, after:\n {4}the start of round \d\n {4}a: {"kind":"begin"}\n/,
  );
  assert.equal(stdout.match(/^ {4}.: {"kind":"play","card":"\w+"}$/gm).length, 3);
  assert.match(stderr, /signed integer overflow/);
});

test('a leak fails', () => assertFails(check('leak'), SANITIZED, /The report is above/));

test('finding no action, or none of one kind, fails until a sample is given', () => {
  const actions = ['play', 'pass'].map((kind) => ({ kind, card: 'ant', password: 271828 }));
  const flags = ['--rounds', '1'];
  assertFails(
    check('password', { flags }),
    LOST,
    /0 accepted.*\n.*\n {2}No action was accepted.*check\.json/,
  );
  assertPasses(check('password', { hints: { actions }, flags }));
  const onlyPasses = assertFails(check('password_to_play'), LOST, /No `play` was accepted/);
  assert.match(onlyPasses, /0 play, [1-9]\d* pass/);
  assertPasses(check('password_to_play', { hints: { actions } }));
});

test('finishing no round fails, unless the hints excuse it', () => {
  assertFails(check('dead_end'), LOST, /0 finished, [1-9]\d* stuck[^]*No round was finished/);
  assertPasses(check('dead_end', { hints: { unreached: ['end'] } }));
});

test('a mistake in the hints or the settings is named', () => {
  const unusable = 'its check.json can be used';
  assertFails(check('', { hints: { action: [] } }), unusable, /may have the lists/);
  assertFails(
    check('', { hints: { actions: [{ kind: 'play' }] } }),
    unusable,
    /actions\[0\]: `card` must be/,
  );
  assertFails(
    check('', { hints: { options: [{}, { size: 9 }] } }),
    unusable,
    /options\[1\]: .* no option `size`/,
  );
  assertFails(check('', { game: 'chess' }), 'the build has this game', /GAMES=DIR/);
  const { status, stderr } = check('', { flags: ['--rounds', '0'] });
  assert.equal(status, 2);
  assert.match(stderr, /ROUNDS must be/);
});
