export { cardIndex } from '../model/cards';
