<!-- The score, the lives and the seed, each in a world where it counts. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { seedFrom, usesChance, type Game } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';

  const { game }: { game: Game } = $props();
  const { editor, playtest, messages } = useWorkspace();
  const { settings, rooms } = $derived(editor.world);

  function take(field: HTMLInputElement): void {
    const seed = seedFrom(field.value.trim());
    if (seed === undefined) messages.tell('A seed is a whole number.');
    else playtest.reseed(seed);
    field.value = String(playtest.seed);
  }
</script>

{#if settings.options.has('score') || game.lives !== undefined || usesChance(settings)}
  <div class="aside" role="group" aria-label="Standing">
    {#if settings.options.has('score')}<span>Score {game.visits.count} of {rooms.length}</span>{/if}
    {#if game.lives !== undefined}<span>Lives {game.lives}</span>{/if}
    {#if usesChance(settings)}
      <span class="seed">
        <label class="muted" title="Decides the hints, and where items are buried">
          Seed <input
            class="field"
            inputmode="numeric"
            value={playtest.seed}
            onchange={({ currentTarget }) => take(currentTarget)}
          />
        </label>
        <button
          class="icon-button"
          aria-label="Another seed"
          title="Another seed"
          onclick={() => playtest.reseed(Math.floor(Math.random() * 100_000))}
        >
          <Dices size={14} />
        </button>
      </span>
    {/if}
  </div>
{/if}

<style>
  div.aside {
    justify-content: start;
  }

  .seed {
    display: flex;
    align-items: center;
    margin: 0 -6px 0 auto;
  }

  input {
    width: 58px;
    min-height: 24px;
    padding: 0 6px;
    color: var(--ink);
  }
</style>
