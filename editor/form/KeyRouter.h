#pragma once

#include <QObject>

namespace sprout {

/// While it lives, decides throughout the program whether a key goes to what has the focus or to a shortcut. An open
/// list or menu gets every key. A field gets those that type and edit, and leaves other chords and the function keys
/// to the shortcuts.
class KeyRouter : public QObject {
public:
    explicit KeyRouter(QObject* parent);

    bool eventFilter(QObject* receiver, QEvent* event) override;
};

} // namespace sprout
