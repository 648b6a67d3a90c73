<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { Menubar } from 'bits-ui';
  import type { Choice, Item } from './entries';

  const { items, onchoose }: { items: readonly Item[]; onchoose: (choice: Choice) => void } = $props();
</script>

{@render list(items)}

{#snippet list(shown: readonly Item[])}
  {#each shown as item, index (index)}
    {#if item === '-'}
      <Menubar.Separator class="menu-rule" />
    {:else if 'items' in item}
      <Menubar.Sub>
        <Menubar.SubTrigger class="option" disabled={item.items.length === 0}>
          {item.label}<ChevronRight size={14} />
        </Menubar.SubTrigger>
        <Menubar.SubContent
          class="floating bar-menu"
          aria-label={item.label}
          strategy="fixed"
          align="start"
          alignOffset={-5}
          collisionPadding={8}
        >
          {@render list(item.items)}
        </Menubar.SubContent>
      </Menubar.Sub>
    {:else if item.checked !== undefined}
      <Menubar.CheckboxItem
        class="option"
        data-id={item.id}
        checked={item.checked}
        onSelect={() => onchoose(item)}
      >
        {item.label}{#if item.checked}<Check size={14} />{/if}
      </Menubar.CheckboxItem>
    {:else}
      <Menubar.Item class="option" data-id={item.id} disabled={item.disabled} onSelect={() => onchoose(item)}>
        <span class="clipped">{item.label}</span>{#if item.detail}<kbd>{item.detail}</kbd>{/if}
      </Menubar.Item>
    {/if}
  {/each}
{/snippet}
