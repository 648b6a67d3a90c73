<!-- One link to a world with its Copy button, or why there is none. -->
<script lang="ts">
  import { counted } from '../../engine/editor';
  import { host } from '../editor/current-host';
  import { linkTo, LONGEST_LINK, SAFE_LINK, type LinkedWorld, type LinkUse } from '../host/link';

  interface Props {
    use: LinkUse;
    label: string;
    about: string;
    site: string | undefined;
    world: LinkedWorld;
    refusal?: string | undefined;
    /** What to do with a world that no link can carry. */
    instead: string;
    takesKeys?: boolean;
  }
  const { use, label, about, site, world, refusal, instead, takesKeys = false }: Props = $props();

  let link = $state<string>();
  let isTooLong = $state(false);
  let copied = $state<string>();
  let field = $state<HTMLInputElement>();

  $effect(() => {
    if (refusal !== undefined) return void (link = undefined);
    let isNewest = true;
    // Without a site it can still be said that the world is too big.
    void linkTo(site ?? '', use, world).then((made) => {
      if (isNewest) [link, isTooLong] = [site && made, made === undefined];
    });
    return () => (isNewest = false);
  });

  function copy(): void {
    field?.focus();
    field?.select();
    void host.clipboard('copy');
  }
</script>

<div>
  <b>{label}</b>
  <p class="muted">{about}</p>
  {#if refusal ?? isTooLong}
    <p class="bad" role="alert">
      {refusal ??
        `The link would be over ${counted(LONGEST_LINK, 'character')}, too long to send. ${instead}`}
    </p>
  {:else}
    <div class="row">
      <input
        class="field"
        aria-label={label}
        readonly
        placeholder={site ? '' : 'It needs a site address, below'}
        disabled={!site}
        value={link ?? ''}
        bind:this={field}
        onfocus={({ currentTarget }) => currentTarget.select()}
        oncopy={() => (copied = link)}
      />
      <button
        class="button"
        aria-label="Copy the {label.toLowerCase()}"
        disabled={!site}
        onclick={copy}
        {@attach (button) => (takesKeys ? button.focus() : undefined)}
      >
        Copy
      </button>
    </div>
    <p class="muted" aria-live="polite">
      {#if link && copied === link}<b class="good">Copied.</b>{/if}
      {#if link}
        {counted(link.length, 'character')}.
        {#if link.length > SAFE_LINK}Some chat and mail programs cut a link this long.{/if}
      {/if}
    </p>
  {/if}
</div>

<style>
  b {
    font-weight: 600;
  }
  .row {
    display: flex;
    gap: 8px;
    align-items: center;
    margin: 4px 0;
  }
  [aria-live] {
    min-height: 1lh;
  }
  .bad {
    margin-top: 4px;
    color: var(--bad);
  }
  .good {
    color: var(--good);
  }
</style>
