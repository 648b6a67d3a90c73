<!-- One line of the game's output, or one picture. A line runs the way that its own script does. -->
<script lang="ts">
  import { counted, type withPictures } from '../../engine/editor';

  /** Laying out a longer line, such as a list of thousands of items, would slow every command. */
  const MOST = 3000;
  const NEW_LINE = '\n';

  const { text, key, columns }: ReturnType<typeof withPictures>[number] = $props();
  let whole = $state(false);
  const cut = $derived(!columns && !whole && text.length > 2 * MOST);
</script>

{#if columns}
  <span class="picture" style:--columns={columns}>
    {#each text.split(/(@)/) as part, place (place)}{#if part === '@'}<mark>
          @
        </mark>{:else}{part}{/if}{/each}{NEW_LINE}
  </span>
{:else if cut}
  <span>
    {`${text.slice(0, MOST)}… `}<button class="link" onclick={() => (whole = true)}>
      Show {counted(text.length - MOST, 'more character')}
    </button>{NEW_LINE}
  </span>
{:else}
  <span class="said-{key}">{`${text}\n`}</span>
{/if}

<style>
  span {
    display: block;
    unicode-bidi: plaintext;
    white-space: pre-wrap;
  }
  /* A picture shrinks to the console's width, and scrolls once it would be too small to read. */
  .picture {
    overflow: auto hidden;
    font-size: clamp(6px, 164cqw / var(--columns), 12.5px);
    line-height: 1;
    text-rendering: geometricPrecision;
    /* A right-to-left name would otherwise turn its row of boxes around. */
    unicode-bidi: bidi-override;
    white-space: pre;
  }
  mark {
    background: var(--warn);
    color: var(--on-solid);
    box-shadow: 0 0 0 2px var(--warn);
  }
  .said-prompt {
    color: var(--accent);
  }
  .said-room,
  .said-title {
    color: var(--warn);
    font-weight: 700;
  }
  .said-wrong,
  .said-game-over {
    color: #ff9f90;
  }
  .said-right {
    color: var(--good);
  }
  .said-won,
  .said-won-one {
    color: var(--good);
    font-weight: 700;
  }
</style>
