#include "editor/exporting/FilmExport.h"

#include "editor/dialogs/JobDialog.h"
#include "editor/document/StatusBar.h"
#include "editor/theme/Controls.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/Export.h"
#include "gamecore/render/fight/Film.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>

namespace sprout {
namespace {

constexpr auto filmFolderSetting = "export/filmFolder";

struct FilmChoice {
    QString path; ///< Its ending gives the format.
    double scale = 1;
};

class FilmDialog : public QDialog {
public:
    FilmDialog(QWidget& window, const QString& title, const QString& name,
               const std::vector<std::pair<QString, double>>& scales)
        : QDialog(&window)
    {
        setWindowTitle(title);
        m_format->addItem(tr("Animated GIF"), ".gif");
        m_format->addItem(tr("Numbered PNG frames"), ".png");
        for (const auto& [label, scale] : scales)
            m_scale->addItem(label, scale);
        m_path->setText(
            QDir(QSettings().value(filmFolderSetting, QDir::homePath()).toString()).filePath(name + ".gif"));
        m_path->setMinimumWidth(320);
        connect(m_format, &QComboBox::currentIndexChanged, this, [this] { m_path->setText(choice().path); });
        connect(m_path, &QLineEdit::editingFinished, this, [this] { followEnding(); });

        auto* place = new QHBoxLayout;
        place->addWidget(m_path);
        place->addWidget(makeButton(makeAction(this, Icon::Open, tr("Choose…"), {}, [this] {
            askForFiles(*this, {QFileDialog::AnyFile, windowTitle(), choice().path}, [this](const QStringList& paths) {
                m_path->setText(paths[0]);
                followEnding();
            });
        })));
        auto* form = new QFormLayout(this);
        form->addRow(tr("File"), place);
        form->addRow(tr("Format"), m_format);
        form->addRow(tr("Size"), m_scale);
        form->addRow(new DialogButtons(*this, tr("Export")));
    }

    // Losing the focus as the dialog goes would otherwise call into what is left of it.
    ~FilmDialog() override { m_path->disconnect(this); }

    FilmChoice choice() const
    {
        static const QRegularExpression ending(R"(\.(gif|png)$)", QRegularExpression::CaseInsensitiveOption);
        return {QFileInfo(m_path->text().remove(ending) + m_format->currentData().toString()).absoluteFilePath(),
                m_scale->currentData().toDouble()};
    }

    void accept() override
    {
        followEnding();
        const QFileInfo file(choice().path);
        const QRegularExpression numbered(
            QRegularExpression::anchoredPattern(QRegularExpression::escape(file.completeBaseName()) + R"(_\d+\.png)"));
        const QStringList taken = file.suffix() == "png" ? file.dir().entryList().filter(numbered)
                                                         : QStringList(file.exists() ? 1 : 0, file.fileName());
        const auto goOn = [this, file] {
            QSettings().setValue(filmFolderSetting, file.path());
            QDialog::accept();
        };
        if (taken.isEmpty())
            return goOn();
        confirm(*this,
                taken.size() == 1 ? tr("%1 already exists. Replace it?").arg(taken.front())
                                  : tr("%1 to %2 already exist. Replace them all?").arg(taken.front(), taken.back()),
                {.discard = tr("Replace")}, goOn);
    }

private:
    void followEnding()
    {
        if (const int format = m_format->findData(m_path->text().right(4).toLower()); format >= 0)
            m_format->setCurrentIndex(format);
    }

    QLineEdit* m_path = new QLineEdit;
    QComboBox* m_format = new QComboBox;
    QComboBox* m_scale = new QComboBox;
};

/// The editor stays in use while it is written.
void askToExportFilm(QWidget& window, FilmDialog* dialog,
                     const std::function<QStringList(const FilmChoice&, Progress&)>& work)
{
    const auto report = [&window](const std::optional<QStringList>& files) {
        if (files)
            announce(window, files->size() == 1
                                 ? tr("Exported %1").arg(files->front())
                                 : tr("Exported %1 frames, from %2").arg(files->size()).arg(files->value(0)));
    };
    openDialog(dialog, [=, &window](bool isAccepted) {
        if (isAccepted)
            JobDialog::run(window, {tr("Exporting…"), tr("The export failed."), JobNotes::InBackground},
                           std::bind_front(work, dialog->choice()), report);
    });
}

} // namespace

void askToExportTake(QWidget& window, const History& take, const ViewOptions& options)
{
    std::vector<std::pair<QString, double>> scales;
    for (const double scale : {0.5, 1.0, 2.0, 0.25})
        scales.emplace_back(tr("%1 × %2").arg(stageBox.width * scale).arg(stageBox.height * scale), scale);
    // The game goes on behind the dialog, so the take is copied first.
    const auto film = std::make_shared<const History>(take);
    askToExportFilm(window, new FilmDialog(window, tr("Export Take"), tr("take"), scales),
                    [film, options](const FilmChoice& choice, Progress& progress) {
                        return *exportFilm(*film, options, choice.path, choice.scale, progress);
                    });
}

void askToExportClip(QWidget& window, const Sprite& sprite, const Clip& clip)
{
    std::vector<std::pair<QString, double>> scales;
    for (const double scale : {1.0, 2.0, 3.0, 4.0, 8.0, 0.5, 0.25})
        scales.emplace_back(tr("%1× the art").arg(scale), scale);
    askToExportFilm(window,
                    new FilmDialog(window, tr("Export Clip"), sprite.id.toString() + u'-' + clip.id.toString(), scales),
                    [sprite, clip](const FilmChoice& choice, Progress& progress) {
                        return *exportClip(sprite, clip, choice.path, choice.scale, &progress);
                    });
}

} // namespace sprout
