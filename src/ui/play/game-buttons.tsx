import { Lightbulb, LoaderCircle, Menu, Paintbrush, Redo2, Undo2 } from 'lucide';
import type { JSX } from 'preact';
import { t as common } from '../../page/messages/common';
import { Button, type ButtonProps } from '../../page/widgets/button';
import { t } from './messages/screen';

// The buttons that every screen with a game has, each with its picture and its key.

type Props = Pick<ButtonProps, 'look' | 'disabled' | 'onClick'>;

export const HintButton = ({
  isThinking,
  ...props
}: Props & { isThinking: boolean }): JSX.Element => (
  <Button
    {...props}
    class={isThinking ? 'play-thinking' : ''}
    icon={isThinking ? LoaderCircle : Lightbulb}
    label={common.hint()}
    shortcut="H"
  />
);

export const UndoButton = (props: Props): JSX.Element => (
  <Button {...props} icon={Undo2} label={common.undo()} shortcut="Z" />
);

export const RedoButton = (props: Props): JSX.Element => (
  <Button {...props} icon={Redo2} label={common.redo()} shortcut="Y" />
);

export const EditButton = (props: Props): JSX.Element => (
  <Button {...props} icon={Paintbrush} label={t.edit()} shortcut="E" />
);

export const MenuButton = (props: Props): JSX.Element => (
  <Button {...props} icon={Menu} label={common.menu()} shortcut="M" />
);
