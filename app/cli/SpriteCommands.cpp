#include "app/cli/SpriteCommands.h"

#include "app/cli/SpriteInput.h"
#include "app/cli/SpriteReport.h"
#include "gamecore/base/Lists.h"
#include "gamecore/base/Tr.h"
#include "gamecore/project/PackingFields.h"
#include "gamecore/project/PlannedExport.h"

#include <QTextStream>

namespace sprout {
namespace {

const Sprite& chosenSprite(const SpriteInput& input)
{
    if (!input.sprite)
        CommandParser::refuseUsage(
            tr("Choose one of the project's sprites with --sprite: %1.").arg(spriteIdsOf(input.content)));
    return *input.sprite;
}

ExportPlan exportPlanOf(const CommandParser& parser)
{
    if (!exportFormatOf(parser.value("format")))
        CommandParser::refuseUsage(
            tr("--format takes one of: %1.").arg(textsOf(exportFormats(), &ExportFormatInfo::key).join(u", ")));
    if (parser.isSet("example") && !infoOf(*exportFormatOf(parser.value("format"))).hasPlayer)
        CommandParser::refuseUsage(tr("--example goes with the formats godot, web and love."));
    if (parser.value("out").isEmpty())
        CommandParser::refuseUsage(tr("Name a folder with --out."));
    ExportPlan plan{.format = parser.value("format"),
                    .folder = parser.value("out"),
                    .packing = {.powerOfTwo = parser.isSet("power-of-two"), .trim = !parser.isSet("no-trim")}};
    for (const Field<PackOptions>& field : packingFields()) {
        const QString option = QString(field.key).replace("maxSide", "max-size");
        if (field.kind == FieldKind::Whole)
            field.set(plan.packing,
                      parser.wholeNumber(option, int(field.min), int(field.max), field.get(plan.packing).toInt()));
    }
    return plan;
}

} // namespace

int runInspect(const QStringList& arguments)
{
    CommandParser parser("inspect", tr("Lists the frames, clips and problems of a sprite."));
    addInputOptions(parser);
    return parser.run(arguments, [&] {
        const SpriteInput input = readInput(parser);
        if (parser.isSet("json"))
            QTextStream(stdout) << reportJson(chosenSprite(input), input.problems);
        else
            QTextStream(stdout) << describeSprite(chosenSprite(input)) << describeCharacters(parser, input)
                                << describeProblems(input.problems);
        return 0;
    });
}

int runCheck(const QStringList& arguments)
{
    CommandParser parser(
        "check", tr("Lists what is wrong with a sprite or a whole project, and exits with 1 if there is an error."));
    parser.addOption({"strict", tr("Exit with 1 on a warning too.")});
    addInputOptions(parser);
    return parser.run(arguments, [&] {
        const Result<SpriteInput> read = attempt({}, [&] { return readInput(parser); });
        if (!read && parser.isSet("json"))
            QTextStream(stdout) << reportJson({}, {read.problem()});
        const Problems& problems = read->problems;
        if (parser.isSet("json"))
            QTextStream(stdout) << reportJson(read->sprite.value_or(Sprite()), problems);
        else
            QTextStream(stdout) << (problems.empty() ? tr("No problems.") + u'\n' : describeProblems(problems));
        const auto fails = [&](const Problem& problem) {
            return problem.severity == Severity::Error || parser.isSet("strict");
        };
        return std::ranges::any_of(problems, fails) ? 1 : 0;
    });
}

int runExport(const QStringList& arguments)
{
    QString description =
        tr("Writes a sprite for another engine, with its tuning in a side file NAME.tuning.\n\nFormats:");
    for (const ExportFormatInfo& format : exportFormats())
        description += "\n  " + QString(format.key).leftJustified(15) + format.description;
    CommandParser parser("export", description);
    const PackOptions defaults;
    parser.addOptions({
        {"format", tr("One of the formats above. Required."), "F"},
        {"out", tr("The folder to write to, which is made if need be. Required."), "DIR"},
        {"force", tr("Replace files that are not an untouched, earlier export of this sprite.")},
        {"example", tr("With godot, web or love: add a small runnable example.")},
        {"gap", tr("Clear pixels between frames on a sheet (default %1).").arg(defaults.gap), "N"},
        {"extrude", tr("Repeat each frame's edge pixels outwards (default %1).").arg(defaults.extrude), "N"},
        {"max-size",
         tr("The largest side of a sheet; the rest goes on further sheets (default %1).").arg(defaults.maxSide), "N"},
        {"power-of-two", tr("Round each sheet's sides up to powers of two.")},
        {"no-trim", tr("Keep the clear border of each frame.")},
    });
    addInputOptions(parser);
    return parser.run(arguments, [&] {
        const ExportPlan plan = exportPlanOf(parser);
        SpriteInput input = readInput(parser);
        const Export written = *prepareAsPlanned(input.content, chosenSprite(input), plan, input.projectFolder, nullptr,
                                                 parser.isSet("example"));
        const Replace replace = parser.isSet("force") ? Replace::WhatIsInTheWay : Replace::OwnFiles;
        if (const Result<> outcome = writeExport(written, replace); !outcome) {
            const bool isRefused = replace == Replace::OwnFiles && !written.inTheWay.isEmpty();
            fail((isRefused ? tr("%1. Choose another folder, or replace them with --force.")
                            : tr("%1. Nothing was changed."))
                     .arg(outcome.problem().message()));
        }
        input.problems.insert(input.problems.end(), written.problems.begin(), written.problems.end());
        if (parser.isSet("json")) {
            QTextStream(stdout) << reportJson(*input.sprite, input.problems, written);
        } else {
            QTextStream(stderr) << describeProblems(input.problems);
            QTextStream(stdout) << written.fileNames().join(u'\n') << '\n';
        }
        return 0;
    });
}

} // namespace sprout
