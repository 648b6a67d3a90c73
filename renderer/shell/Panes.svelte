<!-- The three columns. A pane that is folded keeps its share, and lends it to the middle. -->
<script lang="ts">
  import PanelLeftOpen from '@lucide/svelte/icons/panel-left-open';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import SquareTerminal from '@lucide/svelte/icons/square-terminal';
  import { Pane, PaneGroup } from 'paneforge';
  import { onMount } from 'svelte';
  import { innerWidth } from 'svelte/reactivity/window';
  import ChartPane from '../chart/ChartPane.svelte';
  import { useWorkspace } from '../editor/workspace';
  import MapPane from '../map/MapPane.svelte';
  import Outline from '../outline/Outline.svelte';
  import Playthroughs from '../play/Playthroughs.svelte';
  import Problems from '../problems/Problems.svelte';
  import SourcePane from '../source/SourcePane.svelte';
  import Divider from '../ui/Divider.svelte';
  import Guarded from '../ui/Guarded.svelte';
  import { listenForLongPresses } from '../ui/long-press';
  import Rail from './Rail.svelte';
  import SideColumn from './SideColumn.svelte';

  /** Pixels for 80 characters of the transcript, the button beside a turn, a scroll bar and the margins. */
  const WIDE_CONSOLE = 690;

  const { view } = useWorkspace();
  const { folds } = view;
  const noOutline = $derived(folds.has('outline'));
  const noSide = $derived(folds.has('inspector') && folds.has('console'));

  /** Pixels as the share of the window that the panes count in. */
  const share = (pixels: number) => Math.round((100 * pixels) / (innerWidth.current ?? 1440));

  // paneforge stores sizes under these limits. So Play has sizes of its own, and other limits would lose the stored ones.
  const [left, middle, right] = $derived.by(() => {
    const outline = { defaultSize: 16, minSize: share(190), maxSize: 40 };
    if (view.mode !== 'play')
      return [
        outline,
        { defaultSize: 58, minSize: share(300) },
        { defaultSize: 26, minSize: share(320), maxSize: 55 },
      ];
    const [narrow, wide] = [Math.max(16, share(190)), Math.min(share(WIDE_CONSOLE), 100 - share(340))];
    return [
      { ...outline, defaultSize: narrow },
      { defaultSize: 100 - narrow - wide, minSize: 5 },
      { defaultSize: wide, minSize: share(320) },
    ];
  });
  let sizes = $state.raw([16, 58, 26]);

  view.byFinger = matchMedia('(pointer: coarse)').matches;
  const notePointer = ({ pointerType }: PointerEvent) => (view.byFinger = pointerType === 'touch');
  onMount(listenForLongPresses);
</script>

<svelte:window onpointerdowncapture={notePointer} onpointermovecapture={notePointer} />

<div
  class={['columns', { 'by-finger': view.byFinger }]}
  style:--left="{sizes[0]}vw"
  style:--right="{sizes[2]}vw"
>
  {#if noOutline}<Rail side="left" panes={[{ pane: 'outline', Icon: PanelLeftOpen }]} />{/if}
  <PaneGroup direction="horizontal" autoSaveId="columns" onLayoutChange={(layout) => void (sizes = layout)}>
    <Pane order={1} class="left-column" hidden={noOutline} {...left}>
      {#if !noOutline}<Guarded name="outline"><Outline><Problems /><Playthroughs /></Outline></Guarded>{/if}
    </Pane>
    <Divider label="Outline width" hidden={noOutline} />
    <Pane order={2} class="middle-column" {...middle}>
      <PaneGroup direction="vertical" autoSaveId="middle">
        {#if view.mode !== 'text'}<Pane order={1} minSize={20}>
            {#if view.showsMap}<Guarded name="map"><MapPane /></Guarded>
            {:else}<Guarded name="chart"><ChartPane /></Guarded>{/if}
          </Pane>{/if}
        {#if view.mode === 'split'}<Divider label="Text height" />{/if}
        {#if view.mode === 'split' || view.mode === 'text'}<Pane order={2} minSize={15}>
            <Guarded name="text view"><SourcePane /></Guarded>
          </Pane>{/if}
      </PaneGroup>
    </Pane>
    <Divider label={view.mode === 'play' ? 'Console width' : 'Inspector width'} hidden={noSide} />
    <Pane order={3} class="right-column" hidden={noSide} {...right}><SideColumn /></Pane>
  </PaneGroup>
  {#if noSide}
    <Rail
      side="right"
      panes={[
        { pane: 'inspector', Icon: SlidersHorizontal },
        { pane: 'console', Icon: SquareTerminal },
      ]}
    />
  {/if}
</div>

<style>
  .columns {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  /* paneforge would share a folded pane's width between both of the others. The pixel is the divider's. */
  .columns :global {
    .left-column {
      flex: 0 0 calc(var(--left) - 1px) !important;
    }
    .middle-column {
      flex: 1 0 290px !important;
    }
    .right-column {
      flex: 0 1 calc(var(--right) - 1px) !important;
    }
  }
</style>
