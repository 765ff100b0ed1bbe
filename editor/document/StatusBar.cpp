#include "editor/document/StatusBar.h"

#include "editor/document/Document.h"
#include "editor/theme/Bars.h"

#include <QApplication>
#include <QDir>

namespace sprout {

StatusBar::StatusBar(const QWidget& gameView, const Document& document)
{
    setSizeGripEnabled(false);

    QLabel* project = makeReadout();
    project->setIndent(4);
    addWidget(project, 1);
    const auto showProject = [project, &document] {
        const QString place =
            document.folder().isEmpty() ? tr("The original game") : QDir::toNativeSeparators(document.folder());
        project->setText(document.isModified() ? tr("%1, with unsaved changes").arg(place) : place);
    };
    connect(&document, &Document::stateChanged, this, showProject);
    showProject();

    QLabel* sign = makeCaption();
    QLabel* keys = makeCaption();
    keys->setObjectName("keys");
    keys->setContentsMargins(0, 0, 6, 0);
    addPermanentWidget(sign);
    addPermanentWidget(keys);
    const auto showKeys = [sign, keys, &gameView](const QWidget*, const QWidget* focus) {
        const bool playing = focus == &gameView;
        const QIcon picture = playing ? icon(Icon::Gamepad, colours::accent) : icon(Icon::Rename, colours::changed);
        sign->setPixmap(picture.pixmap({16, 16}, sign->devicePixelRatio()));
        keys->setText(playing ? tr("Keys go to the game") : tr("Keys go to the editor. Esc gives them back"));
    };
    connect(qApp, &QApplication::focusChanged, this, showKeys);
    showKeys(nullptr, &gameView);
}

void announce(const QWidget& sender, const QString& news)
{
    constexpr int shownMs = 8000;
    const QWidget* top = &sender;
    while (top->parentWidget()) // window() would stop at a floating dock.
        top = top->parentWidget();
    if (auto* bar = top->findChild<StatusBar*>(QString(), Qt::FindDirectChildrenOnly))
        bar->showMessage(news, shownMs);
}

} // namespace sprout
