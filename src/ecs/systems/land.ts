import { removeComponent } from 'bitecs';
import type { System } from '../system';
import { inCellOrder } from '../taffies';
import { emit } from '../world';

export const land: System = {
  about: 'Brings every falling taffy to rest on its row.',
  reads: ['Serial'],
  writes: ['Position', 'Falling'],
  emits: ['land'],
  run(world) {
    const { Falling, Position, Serial } = world.components;
    const falling = inCellOrder(world, Falling);

    for (const taffy of falling) {
      Position.row[taffy] = Falling.toRow[taffy];
      removeComponent(world, taffy, Falling);
    }

    const taffies = falling.map((taffy) => Serial.value[taffy]);
    if (taffies.length > 0) emit(world, { type: 'land', taffies });
    return 'done';
  },
};
