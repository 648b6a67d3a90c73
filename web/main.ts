// The editor in a browser. The order matters: the page looks for its host as it loads.
import './web-storage';
import './host';
import '../renderer/main';
import { mount } from 'svelte';
import Frame from './frame/Frame.svelte';

mount(Frame, { target: document.body, anchor: document.getElementById('app') ?? undefined });
