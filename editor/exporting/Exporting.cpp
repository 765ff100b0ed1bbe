#include "editor/exporting/Exporting.h"

#include "editor/dialogs/JobDialog.h"
#include "gamecore/base/Lists.h"
#include "gamecore/project/PlannedExport.h"
#include "gamecore/repaint/CarryOver.h"

#include <QDir>

namespace sprout {

void exportSprite(QWidget& window, const Document& document, Id sprite, const ExportPlan& plan,
                  const std::function<void(ExportWarnings)>& done, bool withExample)
{
    const ContentPtr content = document.snapshot();
    const Sprite* chosen = content->sprites.find(sprite);
    if (!chosen)
        return done({});
    const JobNotes notes{tr("Exporting %1…").arg(chosen->name),
                         tr("%1 cannot be exported. Nothing was changed in its folder.").arg(chosen->name)};
    const auto prepare = [content, chosen, plan, withExample, project = document.folder()](Progress& progress) {
        return *prepareAsPlanned(*content, *chosen, plan, project, &progress, withExample);
    };
    const auto write = [&window, notes, done](const Export& prepared) {
        const auto work = [prepared](Progress&) {
            writeExport(prepared, Replace::WhatIsInTheWay).orThrow();
            return textsOf(prepared.problems, &Problem::message);
        };
        JobDialog::run(window, {notes.label, notes.failure, JobNotes::Unstoppable}, work, done);
    };
    const bool hasLostFrames = !lostFrames(*chosen).empty();
    JobDialog::run(window, notes, prepare, [=, &window, name = chosen->name](const std::optional<Export>& prepared) {
        if (!prepared)
            return done({});
        QStringList doubts;
        if (!prepared->inTheWay.isEmpty())
            doubts
                << tr("Exporting %1 would replace these files in %2:\n\n%3\n\nThey are not from an earlier export of "
                      "this sprite in this format, or they have been changed since.")
                       .arg(name, QDir::toNativeSeparators(prepared->folder), someOf(prepared->inTheWay));
        if (hasLostFrames)
            doubts << tr("The art of %1 has lost frames that its clips show. They would be exported blank.").arg(name);
        if (doubts.isEmpty())
            return write(*prepared);
        ask(window, doubts.join(u"\n\n"), {.discard = prepared->inTheWay.isEmpty() ? tr("&Export") : tr("&Replace")},
            [=](Answer answer) { answer == Answer::Cancel ? done({}) : write(*prepared); });
    });
}

void showExportWarnings(QWidget& window, const QString& spriteName, const QStringList& warnings, const Then& then)
{
    warnings.isEmpty() ? then()
                       : warn(window, tr("%1 is exported, but:\n\n%2").arg(spriteName, someOf(warnings)), then);
}

} // namespace sprout
