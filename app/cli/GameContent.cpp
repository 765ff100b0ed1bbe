#include "app/cli/GameContent.h"

#include "gamecore/base/Tr.h"
#include "gamecore/project/BuiltIn.h"

#include <QTextStream>

namespace sprout {

ContentPtr contentToPlay(const CommandParser& parser)
{
    ContentPtr builtIn = *loadBuiltInContent();
    if (!parser.isSet("project"))
        return builtIn;
    const QString folder = findProjectFolder(parser.value("project"));
    if (folder.isEmpty())
        fail(tr("there is no project here"), parser.value("project"));
    const Project project = *loadProject(folder, *builtIn);
    for (const Problem& problem : project.problems)
        QTextStream(stderr) << problem.message() << '\n';
    return project.content;
}

} // namespace sprout
