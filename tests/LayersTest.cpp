#include "gamecore/base/Files.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace sprout {

class LayersTest : public QObject {
    Q_OBJECT

    const QDir m_root{QT_TESTCASE_SOURCEDIR "/.."};

    QStringList captures(const QString& file, const QString& pattern) const
    {
        QStringList found;
        const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch& match :
             expression.globalMatch(decodeText(*readFile(m_root.filePath(file)))))
            found.append(match.captured(1));
        return found;
    }

    QStringList sources(const QStringList& patterns) const
    {
        QStringList found;
        for (const char* top : {"gamecore", "editor", "app"}) {
            for (QDirIterator files(m_root.filePath(top), patterns, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();)
                found.append(m_root.relativeFilePath(files.next()));
        }
        return found;
    }

private slots:
    void foldersIncludeOnlyThoseAboveThemInTheDocumentedTable()
    {
        const QStringList layers = captures("docs/architecture.md", "^[|] `([a-z/]+)` [|]");
        // A folder that has no row of its own goes by the nearest one around it.
        const auto depthOf = [&](QString path) {
            while (!path.isEmpty() && !layers.contains(path))
                path = path.section(u'/', 0, -2);
            return path.isEmpty() ? layers.size() : layers.indexOf(path);
        };
        const QRegularExpression needsRow("^(app|gamecore/(sim|render|scenes))/|^editor/[a-z]+/[A-Z]");
        int includes = 0;
        for (const QString& file : sources({"*.h", "*.cpp"})) {
            QVERIFY2(depthOf(file) < layers.size(), qPrintable(file));
            QVERIFY2(!file.contains(needsRow) || layers.contains(file.section(u'/', 0, -2)), qPrintable(file));
            for (const QString& header : captures(file, "^#include \"(.+[.]h)\"")) {
                QVERIFY2(depthOf(header) <= depthOf(file), qPrintable(file + " includes " + header));
                ++includes;
            }
        }
        QVERIFY(includes > 100);
    }

    void onlyTheProgramAroundItKnowsTheGame()
    {
        for (const QString& file : sources({"*.h", "*.cpp"})) {
            if (!captures(file, "^#include \"gamecore/scenes/(Game|Flow)[.]h").isEmpty())
                QVERIFY2(file.startsWith("app/") || file.section(u'/', 0, -2) == "gamecore/scenes", qPrintable(file));
        }
    }

    /// The linker would silently give both the inline functions of one.
    void noTwoHeadersDefineATypeOfOneName()
    {
        QSet<QString> seen;
        for (const QString& file : sources({"*.h"})) {
            const QString scope = captures(file, "^namespace (\\S+) [{]").value(0);
            for (const QString& type : captures(file, "^(?:struct|class|enum class) (\\w+) [^;\n]*[{]")) {
                const QString name = scope + "::" + type;
                QVERIFY2(!seen.contains(name), qPrintable(name + " again in " + file));
                seen.insert(name);
            }
        }
        QVERIFY(seen.size() > 100);
    }
};

SPROUT_SUITE(LayersTest, "base")

} // namespace sprout

#include "LayersTest.moc"
