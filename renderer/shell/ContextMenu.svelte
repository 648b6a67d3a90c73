<!-- Everything that applies to the selection, at the pointer. -->
<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import { tick, untrack } from 'svelte';
  import type { Point } from '../../engine/editor';
  import { canRun, runCommand } from '../editor/commands';
  import { keysOf } from '../editor/keys';
  import { useWorkspace } from '../editor/workspace';
  import { COMMANDS, type CommandId } from '../host/commands';

  const props: { at: Point } = $props();
  const at = untrack(() => props.at);
  const workspace = useWorkspace();
  const { editor, view } = workspace;
  const opener = document.activeElement;

  function groupsFor({ link, item, flag, rule, rooms, labels, room }: typeof editor): CommandId[][] {
    if (link)
      return [
        ['one-way', 'reverse', 'lock', 'insert-room'],
        ['exit-up', 'exit-down', 'exit-in', 'exit-out'],
        ['add-rule', 'add-puzzle'],
        ['delete'],
      ];
    if (item)
      return [
        ['rename', 'delete'],
        ['add-rule', 'add-puzzle'],
      ];
    if (flag) return [['rename', 'delete']];
    if (rule)
      return [
        ['duplicate', 'delete'],
        ['add-rule', 'add-puzzle'],
      ];
    if (rooms.length === 0 && labels.length > 0)
      return [['rename'], ['cut', 'copy', 'duplicate'], ['delete']];
    if (rooms.length === 0)
      return [
        ['new-room', 'new-label', 'insert-grid', 'paste', 'select-all'],
        ['add-rule', 'add-puzzle'],
        ['tidy', 'fit', 'world'],
      ];
    return [
      !room
        ? ['rename', 'tidy', 'align-row', 'align-column', 'space-across', 'space-down']
        : [
            'rename',
            'describe',
            'add-exit',
            'add-item',
            'add-character',
            'add-command',
            'add-rule',
            'add-puzzle',
            'set-start',
            'play-from',
          ],
      editor.region === undefined ? ['select-region'] : [],
      ['cut', 'copy', 'duplicate'],
      ['delete'],
    ];
  }
  const groups = groupsFor(editor)
    .map((ids) => ids.filter((id) => canRun(workspace, id)))
    .filter(({ length }) => length > 0);

  // It is about what was there when it opened, and must not outlast that.
  const { world, selection } = editor;
  $effect(() => {
    if (editor.world !== world || editor.selection !== selection) void close();
  });

  let chosen: CommandId | undefined;
  async function close(): Promise<void> {
    // Another menu may have taken its place.
    if (view.menu !== at) return;
    view.menu = undefined;
    await tick();
    if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
    if (chosen) runCommand(workspace, chosen);
  }
</script>

<DropdownMenu.Root open onOpenChange={close}>
  <DropdownMenu.Content
    class={['floating context-menu', { 'by-finger': view.byFinger }]}
    aria-label="Actions"
    customAnchor={{ getBoundingClientRect: () => new DOMRect(at.x, at.y) }}
    strategy="fixed"
    side="right"
    align="start"
    collisionPadding={8}
    preventScroll={false}
    onCloseAutoFocus={(event) => event.preventDefault()}
  >
    {#each groups as ids, index (index)}
      {#if index > 0}<DropdownMenu.Separator class="menu-rule" />{/if}
      {#each ids as id (id)}
        <DropdownMenu.Item class="option" onSelect={() => (chosen = id)}>
          {COMMANDS[id].label}<kbd aria-hidden="true">{keysOf(id)}</kbd>
        </DropdownMenu.Item>
      {/each}
    {/each}
  </DropdownMenu.Content>
</DropdownMenu.Root>

<style>
  :global(.context-menu) {
    min-width: 200px;
    max-height: calc(100vh - 16px);
    padding: 4px;
    overflow: hidden auto;
  }
  :global(.context-menu.by-finger .option) {
    min-height: 36px;
  }
</style>
