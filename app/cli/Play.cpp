#include "app/cli/Play.h"

#include "app/MainWindow.h"
#include "app/Termination.h"
#include "app/audio/AudioDevice.h"

#include <QApplication>

namespace sprout {

int runWindow(int& argc, char** argv, const PlayOptions& options)
{
    const QApplication application(argc, argv);
    auto loader = std::make_unique<ContentLoader>();
    QApplication::setDesktopFileName(QApplication::applicationName());
    MainWindow window(options.mute ? nullptr : std::make_unique<AudioDevice>());
    if (options.edit || !options.path.isEmpty()) {
        window.setEditorShown(true);
        window.game().startTraining();
    }
    window.load(std::move(loader), options.path);
    const Termination termination([&window] { window.keepWorkAside(); });
    window.show();
    return QApplication::exec();
}

} // namespace sprout
