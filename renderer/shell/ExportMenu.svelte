<!-- The header's button for every format that the editor exports. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { DropdownMenu } from 'bits-ui';
  import { EXPORTS } from '../../engine/editor';
  import { canRun, runCommand } from '../editor/commands';
  import { useWorkspace } from '../editor/workspace';
  import { EXPORT_GROUPS } from '../host/menu';

  const workspace = useWorkspace();
  const { view } = workspace;
  const open = $derived(view.popup === 'export');

  /** The menu opens and shuts as the button goes down, before the browser has counted a double click. */
  const DOUBLE_CLICK_MS = 400;
  let lastPress = -Infinity;
  function onpointerdown(event: PointerEvent): void {
    if (open && event.timeStamp - lastPress < DOUBLE_CLICK_MS) event.preventDefault();
    lastPress = event.timeStamp;
  }
</script>

<DropdownMenu.Root bind:open={() => open, (opens) => view.setPopup('export', opens)}>
  <DropdownMenu.Trigger class="button export" {onpointerdown}>
    Export<ChevronDown size={13} />
  </DropdownMenu.Trigger>
  {#if open}
    <DropdownMenu.Content
      class="floating export-menu"
      aria-label="Export as"
      strategy="fixed"
      align="end"
      sideOffset={6}
      collisionPadding={8}
      preventScroll={false}
    >
      {#each EXPORT_GROUPS as { label, formats }, index (label)}
        {#if index > 0}<DropdownMenu.Separator class="menu-rule" />{/if}
        <DropdownMenu.Group aria-label={label}>
          {#each formats as format (format)}
            {const { menuLabel, extensions } = EXPORTS[format]}
            <DropdownMenu.Item
              class="option"
              disabled={!canRun(workspace, `export-${format}`)}
              onSelect={() => runCommand(workspace, `export-${format}`)}
            >
              {menuLabel}…<kbd aria-hidden="true">.{extensions[0]}</kbd>
            </DropdownMenu.Item>
          {/each}
        </DropdownMenu.Group>
      {/each}
    </DropdownMenu.Content>
  {/if}
</DropdownMenu.Root>

<style>
  :global {
    .button.export {
      gap: 3px;
      margin-left: 4px;
      padding-right: 7px;
    }
    .export-menu {
      max-height: var(--bits-dropdown-menu-content-available-height);
      padding: 4px;
      overflow: hidden auto;
      white-space: nowrap;
    }
    .export-menu [data-disabled] {
      cursor: default;
      opacity: 0.45;
    }
  }
</style>
