<!-- Every answer about the world, each with what it assumes and a way to see it for oneself. -->
<script lang="ts">
  import {
    asSentence,
    counted,
    doubtfulText,
    endingsText,
    fromStart,
    FURTHEST,
    isPending,
    leftOutText,
    listedEndings,
    listedUnused,
    neverRunText,
    noPerfectGame,
    noPlayEnters,
    noTrapText,
    openAnswer,
    routeText,
    trapText,
    type Analysis,
    type ListedRule,
    type Play,
    type ProofQuestion,
    type World,
  } from '../../engine/editor';
  import { runCommand } from '../editor/commands';
  import { openCard } from '../editor/rules';
  import { goTo, useWorkspace } from '../editor/workspace';
  import type { CommandId } from '../host/commands';
  import Spinner from '../ui/Spinner.svelte';
  import EndingRow from './EndingRow.svelte';
  import ShortList from './ShortList.svelte';

  interface Props {
    /** The one that was analysed. */
    world: World;
    analysis: Analysis;
    /** Closes the findings, and then does something. */
    leaveFor: (action: () => void) => unknown;
  }

  const { world, analysis, leaveFor }: Props = $props();
  const workspace = useWorkspace();
  const { editor, playtest, view } = workspace;

  const { verdict, walkthrough, furthest, trap, unreachable, perfect, unused } = $derived(analysis);
  const hasRules = $derived(world.settings.rules.length > 0);
  const leftOut = $derived(leftOutText(editor.world));
  const endings = $derived(listedEndings(world, analysis));
  const { never, doubtful } = $derived(listedUnused(world, analysis));

  const replay = ({ commands }: Play) => leaveFor(() => playtest.begin(commands));
  const showRule = (id: ListedRule['id']) => leaveFor(() => openCard(workspace, id));
  const showRoom = (id: number) =>
    leaveFor(() => {
      goTo(workspace, { rooms: [id] });
      view.focusMiddle();
    });
</script>

{#snippet action(id: CommandId, label: string)}
  <button class="link" onclick={() => leaveFor(() => runCommand(workspace, id))}>{label}</button>
{/snippet}

{#snippet open(question: ProofQuestion)}
  {const pending = $derived(isPending(analysis, question))}
  <p class={{ muted: pending }}>
    {#if pending}<Spinner />{/if}
    {asSentence(openAnswer(analysis, question))}
  </p>
{/snippet}

{#snippet rule({ id, line, name }: ListedRule)}
  <button class="rule" title="Show its card" onclick={() => showRule(id)}>
    <span class="link clipped">{name}</span> <span class="muted">line {line}</span>
  </button>
{/snippet}

{#if leftOut !== undefined}<p>All of this leaves out {leftOut}.</p>{/if}
{#if analysis.unsupported}
  {@render open('verdict')}
  <p>That does not mean that it cannot be won. Play it through in the console to find out.</p>
{:else}
  <dl>
    <dt class="heading">Winning</dt>
    <dd>
      {#if walkthrough}
        <p>{routeText(analysis, walkthrough)} {@render action('play-route', 'Step through it')}</p>
      {:else if verdict === 'no-goal'}
        <p>
          There is nothing to win yet. Select a room and give it a goal{hasRules
            ? ', or let a rule win'
            : ''}.
        </p>
      {:else if verdict === 'unwinnable'}
        {#each analysis.problems.filter(({ code }) => code === 'unwinnable') as { message }, index (index)}
          <p>{message}</p>
        {/each}
        {#if furthest?.commands.length}
          <p>
            {FURTHEST}: {counted(furthest.commands.length, 'command')}.
            <button class="link" onclick={() => replay(furthest)}>Replay it</button>
          </p>
        {/if}
      {:else}{@render open('verdict')}{/if}
    </dd>
    {#if walkthrough}
      <dt class="heading">Getting stuck</dt>
      <dd>
        {#if typeof trap === 'object'}
          {const id = $derived(trap.rule)}
          <p>
            {trapText(trap, analysis)}
            {@render action('play-trap', 'Replay it')}
            {#if id !== undefined}
              · <button class="link" onclick={() => showRule(id)}>Show the rule</button>
            {/if}
          </p>
        {:else if trap}{@render open('trap')}
        {:else}<p>{noTrapText(analysis)}</p>{/if}
      </dd>
    {/if}
    {#if endings.length > 0}
      <dt class="heading">Endings</dt>
      <dd>
        <p>{asSentence(endingsText(analysis))}</p>
        <ShortList label="Endings" entries={endings}>
          {#snippet row(ending)}
            <EndingRow
              {ending}
              {analysis}
              onshow={() => (ending.goalRoom === undefined ? showRule(ending.id) : showRoom(ending.goalRoom))}
              onreplay={replay}
            />
          {/snippet}
        </ShortList>
      </dd>
    {/if}
    {#if hasRules}
      <dt class="heading">Rules</dt>
      <dd>
        {#if unused !== 'undecided' || never.length > 0}
          <p>{asSentence(neverRunText(analysis, never.length))}</p>
          <ShortList label="Rules that never run" entries={never} row={rule} />
        {/if}
        {#if doubtful.length > 0 && !isPending(analysis, 'unused')}
          <p>{asSentence(doubtfulText(analysis, doubtful.length))}</p>
          <ShortList label="Rules in doubt" entries={doubtful} row={rule} />
        {:else if unused === 'undecided'}{@render open('unused')}{/if}
      </dd>
    {/if}
    <dt class="heading">Reach</dt>
    <dd>
      {#if unreachable === 'undecided'}{@render open('unreachable')}
      {:else if unreachable.length > 0}
        <p>
          {asSentence(noPlayEnters(analysis, unreachable))}
          {@render action('select-unreachable', 'Show')}
        </p>
      {:else}<p>Every room can be entered{fromStart(analysis)}.</p>{/if}
    </dd>
    <dt class="heading">Perfect game</dt>
    <dd>
      {#if typeof perfect === 'object'}
        <p>
          One play{fromStart(analysis)} sees every room in {counted(perfect.moves, 'move')}.
          {@render action('play-perfect', 'Step through that')}
        </p>
      {:else if perfect}{@render open('perfect')}
      {:else}<p>{asSentence(noPerfectGame(analysis))}</p>{/if}
    </dd>
  </dl>
{/if}

<style>
  p {
    margin-bottom: 6px;
  }
  .rule {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    height: 24px;
    border-radius: 3px;
    white-space: nowrap;
  }
  .rule:hover .link {
    text-decoration: underline;
  }
  .rule .muted {
    font-size: 12px;
  }
</style>
