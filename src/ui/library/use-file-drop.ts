import { useLayoutEffect } from 'preact/hooks';

/** A file dropped on any screen is opened, rather than letting the browser leave the game for it. */
export function useFileDrop(): void {
  useLayoutEffect(() => {
    const allow = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    };
    const open = async (event: DragEvent): Promise<void> => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      await (await import('./opening')).openFiles(files);
    };
    addEventListener('dragover', allow);
    addEventListener('drop', open);
    return () => {
      removeEventListener('dragover', allow);
      removeEventListener('drop', open);
    };
  }, []);
}
