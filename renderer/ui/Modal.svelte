<!-- A dialog that is open for as long as it is mounted. -->
<script lang="ts" module>
  /** What had the keys before each dialog that is open or just closing. One dialog may lead to the next. */
  let openers: (Element | null)[] = [];
  let open = 0;
</script>

<script lang="ts">
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** The content makes its purpose plain, so the title is for screen readers only. */
    bare?: boolean;
    width?: number;
    onclose: () => void;
    children: Snippet;
  }
  const { title, bare = false, width = 440, onclose, children }: Props = $props();

  openers = [document.activeElement, ...(open++ > 0 ? openers : [])];
  $effect(() => () => {
    queueMicrotask(() => {
      open--;
      const opener = openers.find((each) => each?.isConnected && each !== document.body);
      // Whatever the dialog led to may have taken the keys already.
      if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
    });
  });
</script>

<Dialog.Root open onOpenChange={onclose}>
  <Dialog.Portal>
    <!-- On a click, not a press, so that the second half of a double click does not close what the first opened. -->
    <Dialog.Overlay class="modal-shade" onclick={onclose} />
    <Dialog.Content
      class={['floating modal', { bare }]}
      style="width: {width}px"
      preventScroll={false}
      interactOutsideBehavior="ignore"
      onCloseAutoFocus={(event) => event.preventDefault()}
    >
      <Dialog.Title level={2} class={bare ? 'unseen' : 'modal-title'}>{title}</Dialog.Title>
      {@render children()}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global {
    .modal-shade {
      position: fixed;
      inset: 0;
      z-index: 20;
      background: rgb(20 18 12 / 0.35);
    }
    .modal ~ .modal-shade {
      z-index: 30;
    }
    .modal {
      position: fixed;
      top: 10%;
      left: 50%;
      display: flex;
      flex-direction: column;
      gap: 12px;
      max-width: calc(100% - 48px);
      max-height: 82%;
      padding: 18px 20px;
      border-radius: 12px;
      overflow-wrap: anywhere;
      translate: -50%;
    }
    @media (height < 760px) {
      .modal {
        top: 4%;
        max-height: 92%;
      }
    }
    .modal.bare {
      padding: 8px;
    }
    .modal-title {
      font-size: 15px;
      font-weight: 600;
    }
    .modal-buttons {
      display: flex;
      gap: 8px;
      justify-content: end;
      margin-top: 4px;
    }
  }
</style>
