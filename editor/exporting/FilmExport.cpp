#include "editor/exporting/FilmExport.h"

#include "editor/Dialogs.h"
#include "editor/StatusBar.h"
#include "editor/Worker.h"
#include "editor/theme/Controls.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/Export.h"
#include "gamecore/render/fight/Film.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMainWindow>
#include <QProgressDialog>
#include <QSettings>
#include <QTimer>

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
            const QString path = QFileDialog::getSaveFileName(this, windowTitle(), choice().path, {}, nullptr,
                                                              QFileDialog::DontConfirmOverwrite);
            m_path->setText(path.isEmpty() ? m_path->text() : path);
            followEnding();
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
        if (!taken.isEmpty()) {
            const QString question =
                taken.size() == 1 ? tr("%1 already exists. Replace it?").arg(taken.front())
                                  : tr("%1 to %2 already exist. Replace them all?").arg(taken.front(), taken.back());
            if (ask(*this, question, {.discard = tr("Replace")}) == Answer::Cancel)
                return;
        }
        QSettings().setValue(filmFolderSetting, file.path());
        QDialog::accept();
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

void reportFilm(QWidget& window, const Result<QStringList>& files)
{
    if (!files)
        tell(window, tr("The export failed."), files.problem());
    else
        announce(window, files->size() == 1
                             ? tr("Exported %1").arg(files->front())
                             : tr("Exported %1 frames, from %2").arg(files->size()).arg(files->value(0)));
}

/// Shows an export's progress while the editor stays in use, and deletes itself afterwards.
class FilmJob : public QProgressDialog {
public:
    FilmJob(QWidget& window, const std::function<Result<QStringList>(Progress&)>& job)
        : QProgressDialog(tr("Exporting…"), tr("Cancel"), 0, 100, &window)
    {
        setWindowTitle(tr("Sprout Brawl"));
        setAttribute(Qt::WA_ShowWithoutActivating);
        setAutoReset(false);
        setMinimumDuration(400);
        connect(this, &QProgressDialog::canceled, this, &QObject::deleteLater);
        connect(this, &QDialog::rejected, this, &QObject::deleteLater);
        connect(&m_ticker, &QTimer::timeout, this, [this] { setValue(int(m_worker.fractionDone() * maximum())); });
        m_ticker.start(100ms);
        m_worker.run(job, [this, &window](const Result<QStringList>& files) {
            deleteLater();
            QMetaObject::invokeMethod(&window, [&window, files] { reportFilm(window, files); }, Qt::QueuedConnection);
        });
    }

private:
    QTimer m_ticker;
    Worker m_worker;
};

} // namespace

void askToExportTake(QWidget& window, const History& take, const ViewOptions& options)
{
    std::vector<std::pair<QString, double>> scales;
    for (const double scale : {0.5, 1.0, 2.0, 0.25})
        scales.emplace_back(tr("%1 × %2").arg(stageBox.width * scale).arg(stageBox.height * scale), scale);
    // The game goes on behind the dialog, so the take is copied first.
    const auto film = std::make_shared<const History>(take);
    if (FilmDialog dialog(window, tr("Export Take"), tr("take"), scales); dialog.exec() == QDialog::Accepted)
        new FilmJob(window, [film, options, choice = dialog.choice()](Progress& progress) {
            return exportFilm(*film, options, choice.path, choice.scale, progress);
        });
}

void askToExportClip(QWidget& window, const Sprite& sprite, const Clip& clip)
{
    std::vector<std::pair<QString, double>> scales;
    for (const double scale : {1.0, 2.0, 3.0, 4.0, 8.0, 0.5, 0.25})
        scales.emplace_back(tr("%1× the art").arg(scale), scale);
    const auto job = [sprite, clip](const FilmChoice& choice, Progress& progress) {
        return exportClip(sprite, clip, choice.path, choice.scale, &progress);
    };
    if (FilmDialog dialog(window, tr("Export Clip"), sprite.id.toString() + u'-' + clip.id.toString(), scales);
        dialog.exec() == QDialog::Accepted)
        new FilmJob(window, std::bind_front(job, dialog.choice()));
}

} // namespace sprout
