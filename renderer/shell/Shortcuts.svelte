<script lang="ts">
  import { HOST_COMMANDS, spellKeys } from '../editor/keys';
  import { useWorkspace } from '../editor/workspace';
  import { COMMAND_GROUPS, type CommandId } from '../host/commands';
  import Modal from '../ui/Modal.svelte';
  import { TOUCH } from './gesture-help';

  const MOUSE = [
    ['New room', 'Double-click the paper'],
    ['New exit', 'Drag from a dot'],
    ['One-way exit', 'Alt+drag from a dot'],
    ['Move an item', 'Drag it onto a room'],
    ['Lock an exit', 'Drag an item onto it'],
    ['Reattach an exit', 'Drag its end'],
    ['Insert a room', 'Double-click an exit'],
    ['Select several', 'Shift+click, drag on paper'],
    ['Pan', 'Right, middle or Space drag'],
    ['Zoom', 'Wheel or pinch'],
    ['Cancel a drag', 'Escape'],
  ] as const;

  const { view } = useWorkspace();
  const close = () => (view.dialog = undefined);

  const rowsOf = (commands: object) =>
    Object.keys(commands).flatMap((id) => {
      const { label = '', keys = [] } = HOST_COMMANDS.get(id as CommandId) ?? {};
      return keys.length > 0 ? [[label, keys.slice(0, 2).map(spellKeys).join(', ')] as const] : [];
    });
  const groups = [
    ['Mouse', MOUSE] as const,
    ...(navigator.maxTouchPoints > 0 ? [['Touch', TOUCH] as const] : []),
    ...Object.entries(COMMAND_GROUPS).map(([name, commands]) => [name, rowsOf(commands)] as const),
  ];
</script>

<Modal title="Keyboard shortcuts" width={1240} onclose={close}>
  <!-- It scrolls, so the keys must be able to reach it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroller" tabindex="0" role="group" aria-label="Keys">
    <div class="columns">
      {#each groups as [name, rows] (name)}
        <div class="group">
          <h3 class="heading">{name}</h3>
          <dl>
            {#each rows as [label, keys] (label)}<div>
                <dt>{label}</dt>
                <dd><kbd>{keys}</kbd></dd>
              </div>{/each}
          </dl>
        </div>
      {/each}
    </div>
  </div>
  <div class="modal-buttons"><button class="button" onclick={close}>Close</button></div>
</Modal>

<style>
  .scroller {
    margin-right: -10px;
    padding-right: 10px;
    overflow: hidden auto;
    outline-offset: 4px;
  }
  .columns {
    columns: 245px 4;
    column-gap: 28px;
  }
  .group {
    padding-bottom: 10px;
    break-inside: avoid;
  }
  dl div {
    display: flex;
    gap: 12px;
    justify-content: space-between;
    padding: 1px 0;
  }
</style>
