#include "app/cli/SpriteReport.h"

#include "gamecore/base/Json.h"
#include "gamecore/base/Lists.h"
#include "gamecore/base/Tr.h"
#include "gamecore/content/Field.h"

namespace sprout {
namespace {

const char* directionKey(const Clip& clip)
{
    return directionChoices()[std::size_t(clip.direction)].key;
}

Json clipReport(const Clip& clip)
{
    return {{"name", clip.name.toStdString()},
            {"frames", listOf(clip.steps, &Step::frame)},
            {"ms", listOf(clip.steps, [](const Step& step) { return jsonNumber(toMs(step.duration)); })},
            {"direction", directionKey(clip)},
            {"repeat", clip.repeat}};
}

} // namespace

QByteArray reportJson(const Sprite& sprite, const Problems& problems, const Export& written)
{
    Json frames = Json::array();
    for (const Frame& frame : sprite.atlas->frames) {
        Json entry{{"name", frame.name.toStdString()}, {"width", frame.size.width()}, {"height", frame.size.height()}};
        if (!written.frameFiles.isEmpty())
            entry["file"] = written.frameFiles[qsizetype(frames.size())].toStdString();
        frames.push_back(std::move(entry));
    }
    Json report{
        {"frames", std::move(frames)}, {"clips", listOf(sprite.clips, clipReport)}, {"problems", Json::array()}};
    for (const Problem& problem : problems)
        report["problems"].push_back({{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                                      {"message", problem.message().toStdString()}});
    for (const QString& layer : sprite.atlas->layers)
        report["layers"].push_back(layer.toStdString());
    for (const QString& file : written.fileNames())
        report["files"].push_back(file.toStdString());
    return formatJson(report);
}

QString describeSprite(const Sprite& sprite)
{
    QString text = tr("Frames (%1)").arg(sprite.atlas->frames.size()) + u'\n';
    int index = 0;
    for (const Frame& frame : sprite.atlas->frames)
        text += QStringLiteral("%1 %2x%3 %4\n")
                    .arg(index++, 6)
                    .arg(frame.size.width(), 5)
                    .arg(frame.size.height(), -5)
                    .arg(frame.name);
    text += tr("Clips (%1)").arg(sprite.clips.size()) + u'\n';
    for (const Clip& clip : sprite.clips) {
        const QStringList frames = textsOf(clip.steps, [](const Step& step) { return QString::number(step.frame); });
        QStringList times = textsOf(
            clip.steps, [](const Step& step) { return QString::number(toMs(step.duration), 'f', 1).remove(".0"); });
        if (!times.isEmpty() && times.count(times.front()) == times.size())
            times.resize(1);
        const QString plays = clip.repeat == 0 ? tr("loops") : tr("plays %1x").arg(clip.repeat);
        text += "  " +
                tr("%1: frames %2; %3 ms; %4, %5")
                    .arg(clip.name, frames.join(u' '), times.join(u' '), directionKey(clip), plays) +
                u'\n';
    }
    if (!sprite.atlas->layers.isEmpty())
        text += tr("Layers: %1").arg(sprite.atlas->layers.join(u", ")) + u'\n';
    return text;
}

QString describeProblems(const Problems& problems)
{
    QString text;
    for (const Problem& problem : problems)
        text +=
            (problem.severity == Severity::Error ? tr("error: %1") : tr("warning: %1")).arg(problem.message()) + u'\n';
    return text;
}

} // namespace sprout
