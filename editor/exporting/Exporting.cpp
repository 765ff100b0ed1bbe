#include "editor/exporting/Exporting.h"

#include "editor/Dialogs.h"
#include "gamecore/project/PlannedExport.h"

#include <QDir>

namespace sprout {

std::optional<QStringList> exportSprite(QWidget& window, const Document& document, Id sprite, const ExportPlan& plan)
{
    const ContentPtr content = document.snapshot();
    const Sprite* chosen = content->sprites.find(sprite);
    if (!chosen)
        return std::nullopt;
    const QString label = tr("Exporting %1…").arg(chosen->name);
    Result<Export> prepared;
    if (!waitFor(window, label, true, [&, project = document.folder()](Progress& progress) {
            prepared = prepareAsPlanned(*content, *chosen, plan, project, &progress);
        }))
        return std::nullopt;

    if (prepared && !prepared->inTheWay.isEmpty()) {
        const QString question =
            tr("Exporting %1 would replace these files in %2:\n\n%3\n\nThey are not from an earlier export "
               "of this sprite in this format, or they have been changed since.")
                .arg(chosen->name, QDir::toNativeSeparators(plan.folder), someOf(prepared->inTheWay));
        if (ask(window, question, {.discard = tr("&Replace")}) == Answer::Cancel)
            return std::nullopt;
    }
    Result<> written = prepared ? Result() : prepared.problem();
    if (prepared && !waitFor(window, label, true, [&](Progress& progress) {
            written = writeExport(*prepared, Replace::WhatIsInTheWay, &progress);
        }))
        return std::nullopt;
    if (!written) {
        tell(window, tr("%1 cannot be exported. Nothing was changed in its folder.").arg(chosen->name),
             written.problem());
        return std::nullopt;
    }
    QStringList warnings;
    std::ranges::transform(prepared->problems, std::back_inserter(warnings), &Problem::message);
    return warnings;
}

void showExportWarnings(QWidget& window, const QString& spriteName, const QStringList& warnings)
{
    if (!warnings.isEmpty())
        warn(window, tr("%1 is exported, but:\n\n%2").arg(spriteName, someOf(warnings)));
}

} // namespace sprout
