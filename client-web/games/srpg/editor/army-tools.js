// A battle's brushes: the units of both sides, and the objective.
import { el, setContent } from '../../../lib/dom.js';
import { labelled, t, text } from '../../../lib/i18n.js';
import { sentences } from '../../../ui/narrator.js';
import { button } from '../../../ui/widgets.js';
import { drawFlag, drawGoal } from '../art/marks.js';
import { withGlyph } from '../icons.js';
import { sameCell } from '../model.js';
import { portrait } from '../pictures.js';
import { SOUNDS } from '../sounds.js';
import { drawStance } from './art.js';
import { cellPicture } from './kind.js';
import { classNames, limits } from './limits.js';
import { nearestFree } from './terrain.js';

/** @import { Cell, Side } from '../model.js' */
/** @import { Post } from './battle.js' */
/** @import { Brush, Group, Toolbox } from './kind.js' */
/** @import { Workbench } from './workbench.js' */

/** @type {Record<Post['side'], Side>} */
export const COLOURS = { player: 'blue', enemy: 'red' };

/** The turns that the list of stances offers to wait for. */
const TURNS = [2, 3, 4, 5, 6, 8, 10];

/** @param {Pick<Post, 'stance' | 'advances_on'>} post */
const stanceWords = ({ stance = 'advance', advances_on: turn }) =>
  turn ? t('srpg.edit.stance.wait_until', { turn }) : t(`srpg.edit.stance.${stance}`);

/** @param {Post} post */
function postWords(post) {
  const plain = t(`srpg.class.${post.class}`);
  const name = post.leader ? t('srpg.unit.leader', { name: plain }) : plain;
  return post.side === 'player'
    ? t('srpg.words.walker', { name })
    : t('srpg.edit.enemy_words', { name: t('srpg.unit.enemy', { name }), stance: stanceWords(post) });
}

/** The units as the brushes change them. One may be selected, and the settings are about that. */
class Armies {
  /** @type {Cell | undefined} */
  #selectedAt;
  #bench;

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
  }

  /** @returns {Post[]} */
  get posts() {
    return this.#bench.draft.units;
  }

  get selected() {
    return this.at(this.#selectedAt);
  }

  /** @param {Cell | undefined} cell */
  at(cell) {
    return this.posts.find(({ at }) => sameCell(at, cell));
  }

  /** @param {Cell} [cell] */
  select(cell) {
    this.#selectedAt = cell;
    this.#bench.render();
  }

  /** @param {Post} post */
  add(post) {
    this.#selectedAt = post.at;
    this.#bench.change({ units: [...this.posts, post] }, SOUNDS.ready);
  }

  /** @type {(post: Post, changes: Partial<Post>) => void} */
  alter(post, changes) {
    const next = { ...post, ...changes };
    // The crown passes on.
    const units = this.posts.map((other) =>
      other === post ? next : next.leader && other.side === next.side ? { ...other, leader: false } : other,
    );
    this.#selectedAt = next.at;
    this.#bench.change({ units }, SOUNDS.ready);
  }

  /** @param {Post} post */
  remove(post) {
    this.#selectedAt = undefined;
    this.#bench.change({ units: this.posts.filter((other) => other !== post) }, SOUNDS.back);
  }
}

/** @type {(armies: Armies) => { element: HTMLSelectElement, render: (post?: Post) => void }} */
function stanceList(armies) {
  const element = labelled(el('select'), 'srpg.edit.stance');
  element.addEventListener('change', () => {
    const [stance, turn] = element.value.split(' ');
    if (armies.selected) armies.alter(armies.selected, { stance, advances_on: Number(turn) || undefined });
  });
  /** @param {Pick<Post, 'stance' | 'advances_on'>} post */
  const valueOf = ({ stance = 'advance', advances_on: turn }) => `${stance} ${turn ?? ''}`;
  return {
    element,
    render(post) {
      const timed = TURNS.map((turn) => ({ stance: 'wait', advances_on: turn }));
      const stances = [...limits().stances.map((stance) => ({ stance })), ...timed, post ?? {}];
      const entries = new Map(stances.map((each) => [valueOf(each), stanceWords(each)]));
      setContent(element, ...[...entries].map(([value, words]) => el('option', { value }, words)));
      element.value = valueOf(post ?? {});
    },
  };
}

/** @type {(armies: Armies, side: Post['side'], take: (post: Post) => void) => Group} */
function armyGroup(armies, side, take) {
  /** @type {(name: string) => Brush} */
  const brushFor = (name) => ({
    key: `srpg.class.${name}`,
    shortcut: side === 'player' ? 'y' : 'e',
    picture: portrait(() => ({ class: name, side: COLOURS[side] })).canvas,
    tap(cell) {
      const post = armies.at(cell);
      if (!post) armies.add({ side, class: name, at: cell });
      else if (post === armies.selected && post.side === side) armies.alter(post, { class: name });
      else take(post);
    },
    drag(start) {
      const post = armies.at(start);
      if (!post) return;
      take(post);
      return (cells) => {
        const at = cells[cells.length - 1];
        if (armies.selected && !armies.at(at)) armies.alter(armies.selected, { at });
      };
    },
  });
  const own = () => (armies.selected?.side === side ? armies.selected : undefined);
  /** @param {(post: Post) => void} run */
  const withOwn = (run) => () => void (own() && run(/** @type {Post} */ (own())));
  const crown = withGlyph(
    button(
      'srpg.edit.leader',
      withOwn((post) => armies.alter(post, { leader: !post.leader })),
    ),
    'crown',
  );
  const remove = button(
    'srpg.edit.remove',
    withOwn((post) => armies.remove(post)),
    { icon: 'trash', look: 'round' },
  );
  const stance = side === 'enemy' ? stanceList(armies) : undefined;
  const hint = el('p', { class: 'srpg-note' }, text('srpg.edit.army.help'));
  return {
    key: `srpg.edit.army.${side}`,
    brushes: classNames().map(brushFor),
    settings: [hint, crown, ...(stance ? [stance.element] : []), remove],
    render() {
      const post = own();
      hint.hidden = Boolean(post);
      for (const control of [crown, stance?.element, remove]) if (control) control.hidden = !post;
      crown.setAttribute('aria-pressed', String(Boolean(post?.leader)));
      stance?.render(post);
    },
  };
}

/** @type {(bench: Workbench) => Group} */
function objectiveGroup(bench) {
  /** @param {Cell[]} cells */
  const plant = (cells) =>
    void bench.change({ objective: { kind: 'seize', at: cells.at(-1) } }, SOUNDS.ready);
  /** @type {Brush} */
  const flag = {
    key: 'srpg.edit.flag',
    shortcut: 'f',
    picture: cellPicture((pen) => [drawGoal, drawFlag].forEach((draw) => draw(pen, [0, 0]))),
    tap: (cell) => plant([cell]),
    drag: (start) => (sameCell(start, bench.draft.objective.at) ? plant : undefined),
  };
  const options = limits().objectives.map((value) => {
    const key = `srpg.objective.${value}`;
    return el('option', { value, 'data-text': key }, t(key));
  });
  const list = labelled(el('select', {}, ...options), 'srpg.edit.objective');
  list.addEventListener('change', () => {
    const { map, units } = /** @type {import('./battle.js').BattleParts} */ (bench.draft);
    const kind = list.value;
    const home = units.filter(({ side }) => side === 'enemy').at(-1)?.at ?? [0, 0];
    const at =
      kind === 'seize'
        ? (nearestFree(
            map,
            home,
            units.map((post) => post.at),
          ) ?? home)
        : undefined;
    bench.change({ objective: { kind, at } });
    if (at) bench.pick(group);
  });
  const group = {
    key: 'srpg.edit.goal',
    brushes: [flag],
    settings: [list],
    render: () => void (list.value = bench.draft.objective.kind),
  };
  return group;
}

/** @type {(bench: Workbench) => Toolbox} */
export function battleToolbox(bench) {
  const armies = new Armies(bench);
  /**
   * Selects a unit, and takes up its brush.
   * @param {Post} post
   */
  function take(post) {
    const group = groups[post.side];
    armies.select(post.at);
    bench.pick(group, group.brushes[classNames().indexOf(post.class)]);
  }
  const groups = { player: armyGroup(armies, 'player', take), enemy: armyGroup(armies, 'enemy', take) };

  /** @param {Cell} cell */
  function remark(cell) {
    const post = armies.at(cell);
    return sentences(
      sameCell(cell, bench.draft.objective.at) && t('srpg.words.flag'),
      post && postWords(post),
    );
  }

  return {
    groups: [groups.player, groups.enemy, objectiveGroup(bench)],
    keys: ['armies', 'crown', 'remove', 'flag'].map((name) => `srpg.edit.key.${name}`),
    remark,
    shortcut(key) {
      const post = armies.at(bench.cursor);
      if (!post || !['c', 'delete', 'x'].includes(key)) return false;
      if (key === 'c') armies.alter(post, { leader: !post.leader });
      else armies.remove(post);
      bench.say(remark(bench.cursor) || t('srpg.edit.removed'));
      return true;
    },
    selected: () => armies.selected?.at,
    back: () => armies.select(),
    drawAids: (pen) => armies.posts.forEach((post) => drawStance(pen, post)),
  };
}
