#include "editor/exporting/ExportDialog.h"

#include "editor/clips/Shown.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/document/StatusBar.h"
#include "editor/exporting/Exporting.h"
#include "editor/exporting/PackedView.h"
#include "editor/exporting/SaveExporter.h"
#include "editor/form/Picker.h"
#include "editor/theme/Controls.h"
#include "gamecore/base/Files.h"
#include "gamecore/base/Limits.h"
#include "gamecore/formats/Export.h"
#include "gamecore/project/PackingFields.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace sprout {
namespace {

constexpr auto exportFormatSetting = "export/format";
constexpr auto exportFolderSetting = "export/folder";

const ExportFormatInfo& formatInfo(const QString& key)
{
    return infoOf(exportFormatOf(key).value_or(ExportOptions().format));
}

/// What a relative folder is taken from.
QDir exportBase(const Document& document)
{
    return document.folder().isEmpty() ? QDir::home() : QDir(document.folder());
}

} // namespace

ExportDialog::ExportDialog(const Workbench& bench, QWidget* parent)
    : QDialog(parent), m_bench(bench), m_sprite(new Picker), m_format(new Picker), m_description(makeCaption()),
      m_folder(new QLineEdit),
      m_packing(new ValueForm<PackOptions>(bench, packingFields(), {}, [this](QLatin1String) { preview(); })),
      m_onSave(new QCheckBox(tr("Export again on every save"))), m_example(new QCheckBox(tr("Add a runnable example"))),
      m_view(new PackedView), m_summary(makeCaption())
{
    setWindowTitle(tr("Export"));
    m_sprite->setOptions(namedOptions(bench.document.content().sprites.all()));
    m_sprite->setValue(shownRef(bench).sprite.toString());
    PickerOptions formats;
    for (const ExportFormatInfo& format : exportFormats())
        formats.push_back({format.label, format.key});
    m_format->setOptions(formats);
    m_format->setValue(formatInfo(QSettings().value(exportFormatSetting).toString()).key);
    m_folder->setText(QDir::toNativeSeparators(QDir::cleanPath(
        exportBase(bench.document).filePath(QSettings().value(exportFolderSetting, tr("export")).toString()))));
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);

    auto* buttons = new DialogButtons(*this, tr("Export"));
    m_export = buttons->acceptButton();
    connect(m_sprite, &Picker::activated, this, &ExportDialog::takePlanOfSprite);
    connect(m_format, &Picker::activated, this, &ExportDialog::preview);
    // Stopping must not need one more export, which may be just what fails.
    connect(m_onSave, &QCheckBox::clicked, this, [this](bool isOn) {
        if (!isOn && isKeptPlan()) {
            setExportOnSave(false);
            announce(*this, tr("%1 is no longer exported on save").arg(m_sprite->currentText()));
        }
    });
    // An export to somewhere else is made once, and leaves the one on every save alone.
    const auto followTarget = [this] {
        if (sprite() && sprite()->exportOnSave)
            m_onSave->setChecked(isKeptPlan());
    };
    connect(m_format, &Picker::activated, this, followTarget);
    connect(m_folder, &QLineEdit::textChanged, this, followTarget);

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    grid->addWidget(m_view, 0, 0);
    grid->addWidget(makeChoices(), 0, 1);
    grid->addWidget(m_summary, 1, 0);
    grid->addWidget(buttons, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 1);
    resize(980, 600);
    takePlanOfSprite();
}

QWidget* ExportDialog::makeChoices()
{
    m_sprite->setObjectName("sprite");
    m_format->setObjectName("format");
    m_folder->setObjectName("folder");
    m_onSave->setObjectName("onSave");
    m_description->setWordWrap(true);
    auto* folderRow = new QHBoxLayout;
    folderRow->setSpacing(2);
    folderRow->addWidget(m_folder);
    folderRow->addWidget(makeButton(makeAction(this, Icon::Open, tr("Choose a Folder"), {}, [this] {
        askForFiles(*this, {QFileDialog::Directory, tr("Export To"), plan().folder},
                    [this](const QStringList& folders) { m_folder->setText(QDir::toNativeSeparators(folders[0])); });
    })));

    auto* side = new QWidget;
    side->setFixedWidth(320);
    auto* rows = new QFormLayout(side);
    rows->setContentsMargins({});
    rows->addRow(makeCaption(tr("Sprite")), m_sprite);
    rows->addRow(makeCaption(tr("Format")), m_format);
    rows->addRow(m_description);
    rows->addRow(makeCaption(tr("Folder")), folderRow);
    rows->addRow(m_onSave);
    rows->addRow(m_example);
    rows->addRow(makeHeading(tr("Sheet")));
    rows->addRow(m_packing);
    return side;
}

const Sprite* ExportDialog::sprite() const
{
    return m_bench.document.content().sprites.find(m_sprite->currentId());
}

ExportPlan ExportDialog::plan() const
{
    QString folder = QDir::fromNativeSeparators(m_folder->text().trimmed());
    if (folder == u'~' || folder.startsWith(u"~/"))
        folder.replace(0, 1, QDir::homePath());
    return {m_format->currentData().toString(), QDir::cleanPath(exportBase(m_bench.document).absoluteFilePath(folder)),
            m_packing->value()};
}

bool ExportDialog::isKeptPlan() const
{
    const std::optional<ExportPlan> kept = sprite() ? sprite()->exportOnSave : std::nullopt;
    return kept && kept->format == plan().format && kept->folder == plan().folder;
}

void ExportDialog::takePlanOfSprite()
{
    m_onSave->setChecked(sprite() && sprite()->exportOnSave);
    if (m_onSave->isChecked()) {
        const ExportPlan& kept = *sprite()->exportOnSave;
        m_format->setValue(formatInfo(kept.format).key);
        m_folder->setText(QDir::toNativeSeparators(kept.folder));
        m_packing->setValue(kept.packing);
        m_onSave->setChecked(true);
    }
    m_view->setPacking({});
    m_summary->setText(sprite() ? tr("Packing…") : QString());
    preview();
}

void ExportDialog::setExportOnSave(bool isOn)
{
    const QString text = isOn ? tr("Export %1 on Every Save") : tr("Stop Exporting %1 on Save");
    m_bench.document.edit(text.arg(m_sprite->currentText()), [&](Content& content) {
        content.sprites.edit(m_sprite->currentId(), [&](Sprite& changed) {
            changed.exportOnSave = isOn ? std::optional(plan()) : std::nullopt;
        });
    });
}

void ExportDialog::preview()
{
    const ExportFormatInfo& format = formatInfo(plan().format);
    m_description->setText(format.description);
    m_packing->setEnabled(format.isSheet);
    m_example->setEnabled(format.hasPlayer);
    m_export->setEnabled(sprite() != nullptr);
    if (!sprite())
        return;
    const PackOptions options = format.isSheet ? m_packing->value() : PackOptions{.maxSide = limits::imageSide};
    m_job.start([shown = *sprite(),
                 options](Progress& progress) { return *pack(shown.atlas->frames, shown.clips, options, &progress); },
                [this](const Result<Packing>& packing) { display(packing); });
}

void ExportDialog::display(const Result<Packing>& packing)
{
    m_view->setPacking(packing ? *packing : Packing());
    if (!packing) {
        m_summary->setText(packing.problem().message());
        return;
    }
    const QString frames = tr("Frames: %1").arg(packing->placements.size());
    if (!formatInfo(plan().format).isSheet || packing->pages.empty()) {
        m_summary->setText(tr("%1    This format has no sheet; the frames are only shown as one").arg(frames));
        return;
    }
    const QSize size = packing->pages.front().size();
    const QString sheets =
        packing->pages.size() == 1 ? tr("One sheet of") : tr("%1 sheets, the first of").arg(packing->pages.size());
    m_summary->setText(tr("%1    %2 %3 × %4 px").arg(frames, sheets).arg(size.width()).arg(size.height()));
}

void ExportDialog::accept()
{
    if (!sprite() || JobDialog::isBusy(*this))
        return;
    exportSprite(
        *this, m_bench.document, sprite()->id, plan(),
        [this, name = sprite()->name, wanted = plan()](const ExportWarnings& warnings) {
            if (warnings)
                showExportWarnings(*this, name, *warnings, [=, this] { finish(name, wanted); });
        },
        m_example->isChecked());
}

void ExportDialog::finish(const QString& name, const ExportPlan& wanted)
{
    const QString project = m_bench.document.folder();
    if (m_onSave->isChecked()) {
        setExportOnSave(true);
        allowExports(project, wanted.folder);
    }
    QSettings().setValue(exportFormatSetting, wanted.format);
    // A folder in this project must not become the default of the next.
    QSettings().setValue(exportFolderSetting, isWithin(wanted.folder, project)
                                                  ? QDir(project).relativeFilePath(wanted.folder)
                                                  : wanted.folder);
    announce(*this, tr("Exported %1 to %2").arg(name, QDir::toNativeSeparators(wanted.folder)));
    QDialog::accept();
}

} // namespace sprout
